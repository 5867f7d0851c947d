kind: chicago-city
format: 1
title: Chicago
language: {{ language }}

districts:
  - letter: C
    name: Chicago
    houses: 24

directory: []
