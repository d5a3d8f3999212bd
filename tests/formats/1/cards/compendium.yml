format: 1
title: Club Rules
