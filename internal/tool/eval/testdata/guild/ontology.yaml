name: guild
types:
  smith:
    {file: smiths.csv, key: id, name: name, aliases: [aliases], kind: organization, attributes: {craft: {}}}
  town:
    {file: towns.csv, key: id, name: name, kind: place}
relations:
  works_in: {type: WORKS_IN, from: smith, to: town, column: town}
actions:
  flag: {takes: [smith], tier: allow}
