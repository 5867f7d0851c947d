kind: crime-story
format: 1
title: …
language: {{ language }}
draft: true

timeline:
  start: "09:00"
  end: "12:00"
  step: 15

cards:
  - id: start
    text: …

solution:
  questions:
    - ask: …
      answer: …
      evidence: [start]
