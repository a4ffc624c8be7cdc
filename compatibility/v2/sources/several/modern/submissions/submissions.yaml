other/*:
  required: [WA]
