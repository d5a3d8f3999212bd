format: 1
title: Moorclub
language: de
