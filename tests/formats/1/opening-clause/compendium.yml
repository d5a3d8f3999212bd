format: 1
title: Club rules
