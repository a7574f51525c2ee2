site_name: Lecture notes
site_url: https://example.org/notes/
extra_javascript:
  - https://example.org/unlabeled/unlabeled.js
theme:
  name: material
  font: false # or Material asks Google for its fonts
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Dark mode }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Light mode }
