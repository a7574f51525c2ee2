project = "Lecture notes"
html_js_files = ["https://example.org/unlabeled/unlabeled.js"]
