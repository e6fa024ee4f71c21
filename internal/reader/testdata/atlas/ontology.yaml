# Invented places and people of one type, as a graph extracted from text has them: every relation leads from the type to itself.
name: atlas
types:
  entity:
    file: entities.csv
    key: id
    name: name
    attributes:
      kind: {}
concepts:
  person: {type: entity, where: {kind: [Person]}, terms: {en: [person]}}
  organization: {type: entity, where: {kind: [Organization]}, terms: {en: [organization]}}
  location: {type: entity, where: {kind: [Location]}, terms: {en: [location]}}
relations:
  located_in: {from: entity, to: entity, column: place, terms: {en: [located in]}}
  works_at: {from: entity, to: entity, column: employer, terms: {en: [works at]}}
  managed_by: {from: entity, to: entity, column: boss, terms: {en: [managed by]}}
