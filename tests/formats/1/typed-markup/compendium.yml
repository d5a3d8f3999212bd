format: 1
title: Typed markup
