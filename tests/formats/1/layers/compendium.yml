format: 1
title: Layers
unlisted: [base]
