# Words as they come from the names of tables and columns.
name: league
types:
  clubs:
    key: clubid
    name: name
    terms: {ko: [구단]}
    attributes:
      clubid: {kind: number}
      founded: {kind: number, terms: {ko: [창단 연도]}}
      club_colour: {terms: {ko: [구단 색상]}}
      owned_by: {}
      is_active: {}
      highest_gate: {kind: number}
      average: {kind: number}
      members: {kind: number}
      ground: {kind: number}
      division: {terms: {ko: [리그]}}
      town: {}
      club_id: {kind: number}
  people:
    key: id
    name: [first, last]
    kind: person
    terms: {ko: [선수]}
    attributes:
      first: {terms: {en: [first name], ko: [이름]}}
      last: {terms: {en: [last name], ko: [성]}}
      age: {kind: number, terms: {ko: [나이]}}
      club: {kind: number}
      season: {kind: number}
      town: {terms: {ko: [고향]}}
  kits:
    key: id
    terms: {ko: [유니폼]}
    attributes:
      id: {kind: number}
      club_id: {kind: number}
      fabric: {terms: {ko: [소재]}}
      price: {kind: number}
  referee: {key: id, terms: {ko: [심판]}}
  sponsors: {key: id, name: name}
  clubs_sponsors: {key: id, time: signed, attributes: {tier: {}}}
  banned_from: {key: id}
  has_kit: {key: id}
  loans: {key: id}
  rivalries: {key: id}
relations:
  club: {from: people, to: clubs, column: club, terms: {ko: [소속 구단]}}
  kit: {from: clubs, to: kits, column: kit, terms: {ko: [유니폼]}}
  chair: {from: sponsors, to: people, column: chair, terms: {en: [chairman]}}
  opened: {from: kits, to: sponsors, column: opened, terms: {en: [designed by sponsor]}}
  sponsored: {from: clubs_sponsors, to: clubs, column: club}
  sponsoring: {from: clubs_sponsors, to: sponsors, column: sponsor}
  lent: {from: loans, to: clubs, column: club}
  lender: {from: loans, to: sponsors, column: sponsor}
  banned: {from: banned_from, to: people, column: person}
  banner: {from: banned_from, to: referee, column: referee}
  wearer: {from: has_kit, to: referee, column: referee}
  worn: {from: has_kit, to: kits, column: kit}
  one: {from: rivalries, to: clubs, column: one, terms: {en: [club]}}
  other: {from: rivalries, to: clubs, column: other, terms: {en: [rival]}}
