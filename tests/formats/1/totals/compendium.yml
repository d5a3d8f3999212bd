format: 1
title: Totals
