# An invented weavers' guild, laid out as a relational database is: link tables, a foreign key
# beside each relation, two ways between weavers and workshops, and a town in two types.
name: guild
as_of: 2025-06-18T12:00:00Z
types:
  weaver:
    file: weavers.csv
    key: weaver_id
    name: name
    attributes:
      age: {kind: number}
      town: {}
      level: {}
      mentor_id: {terms: [mentor id]}
  workshop:
    file: workshops.csv
    key: workshop_id
    name: name
    terms: {en: [workshop], ko: [공방]}
    attributes:
      town: {}
      style: {}
      founded: {kind: number, terms: [year founded]}
      turnover: {kind: number, terms: [turnover millions]}
      membership_amount: {kind: number}
  workshop_weaver:
    file: workshop_weavers.csv
    key: row
    attributes:
      duty: {}
  rug:
    file: rugs.csv
    key: rug_id
    attributes:
      rug_id: {terms: [rug id]}
      weaver_id: {terms: [weaver id]}
      pattern: {}
      knots: {kind: number}
      grade: {}
      unavailable: {}
  dye_list:
    file: dyes.csv
    key: dye_id
    attributes:
      dye: {}
      share: {kind: number, terms: [percentage]}
  stock:
    file: stock.csv
    key: row
    time: counted
    snapshot_of: stock_workshop
    terms: {en: [stock], ko: [재고]}
    attributes:
      on_hand: {kind: number}
relations:
  weaver_mentor_id: {from: weaver, to: weaver, column: mentor_id, terms: [mentor]}
  workshop_leader: {from: workshop, to: weaver, column: leader, terms: [leader]}
  workshop_weaver_workshop: {from: workshop_weaver, to: workshop, column: workshop}
  workshop_weaver_weaver: {from: workshop_weaver, to: weaver, column: weaver}
  rug_weaver_id: {from: rug, to: weaver, column: weaver_id}
  dye_list_workshop: {from: dye_list, to: workshop, column: workshop}
  stock_workshop: {from: stock, to: workshop, column: workshop}
