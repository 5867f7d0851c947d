kind: chicago-mission
format: 1
number: 1
title: …
language: {{ language }}
draft: true
city: {{ setting }}
time_crunch: {day: Wednesday, division: 4}

intro: …

{% for address in setting_case.experts | map(attribute="address") | unique %}
{% if loop.first %}
articles:
{% endif %}
  - address: {{ address }}
    text: …
{% else %}
articles: []
{% endfor %}

questions:
  - ask: …
    answer: …
    points: 10
    evidence: [intro]
