kind: chicago-city
format: 1
title: …
language: {{ language }}

districts:
  - letter: C
    name: Chicago
    houses: 24

directory: []
