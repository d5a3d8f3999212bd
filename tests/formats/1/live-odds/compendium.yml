format: 1
title: Live odds
