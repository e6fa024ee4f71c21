# Bound questions to the market, each with its rows as worked out by hand. An entity is
# written as its key, a time as its day, and no value as "-". A case with no rows is refused.
parts:
  - &stall {relation: made_at, type: stall}
  - &sales {relation: made_at, reverse: true, type: sale}
  - &goods {relation: holds, type: good}
  - &stocks {relation: stock_of, reverse: true, type: stock}
  - &count {figure: count}
  - &january {during: {field: day, start: "2026-01-01T00:00:00-05:00", end: "2026-02-01T00:00:00-05:00"}}
  - &february {during: {field: at, start: "2026-02-01T00:00:00-05:00", end: "2026-03-01T00:00:00-05:00"}}
  - &earlier {during: {field: at, end: "2026-02-01T00:00:00-05:00"}}
  - &fig {has: {relation: stock_of, type: good, where: [{is: {id: "good:g1"}}]}}
cases:
  - name: columns along a path
    question: {of: {type: sale, where: [*february]}, show: [{}, {via: [*stall], field: name}, {via: [*stall], field: town}]}
    rows: a2 Ash north; a3 Ash north; a4 Birch north
  - name: a shared path speaks of the same entities, and has no empty row beside full ones
    question:
      of: {type: stall}
      show: [{field: key}, {via: [*sales, *goods]}, {via: [*sales, *goods], field: holds.units}]
    rows: s1 g1 1; s1 g2 2; s1 g1 3; s2 g3 4; s3 g2 5; s3 g3 1; s4 - -
  - name: distinct values
    question: {of: {type: stall}, show: [{field: town}], distinct: true}
    rows: north; south; -
  - name: distinct values in the order of another column
    question: {of: {type: sale}, show: [{field: state}], distinct: true, order: [{field: amount, descending: true}]}
    rows: void; done
  - name: several sort keys, and no value last
    question: {of: {type: good}, order: [{field: price, descending: true}, {field: name, descending: true}]}
    rows: g3; g2; g1; g4
  - name: no value wins no top
    question: {of: {type: good}, order: [{field: price}], top: 9}
    rows: g1; g2; g3
  - name: the second, with ties on either side
    question: {of: {type: good}, order: [{field: price, descending: true}], skip: 1, top: 1, ties: true}
    rows: g2; g3
  - name: the latest, with ties
    question: {of: {type: sale}, order: [{field: at, descending: true}], top: 1, ties: true}
    rows: a5; a6
  - name: the top of each
    question: {of: {type: sale}, show: [{field: state}, {}], order: [{field: amount, descending: true}], top: 1, per: [{field: state}]}
    rows: done a2; void a5
  - name: a sort key that is not shown adds no rows
    question: {of: {type: stall}, order: [{via: [*sales], field: amount, descending: true}]}
    rows: s3; s1; s2; s4
  - name: every figure at once
    question:
      of: {type: sale}
      show: [*count, {figure: count, field: paid}, {figure: count_distinct, field: amount}, {figure: sum, field: amount},
        {figure: average, field: amount}, {figure: min, field: at}, {figure: max, field: state}, {measure: usual}]
    rows: 6 2 5 125 20.833333 2026-01-10 void 15
  - name: figures over nothing
    question: {of: {type: sale, where: [{is: {id: "sale:none"}}]}, show: [*count, {figure: sum, field: amount}, {figure: max, field: amount}, {measure: close_rate}]}
    rows: 0 0 - -
  - name: a path that fans out counts nothing twice
    question: {of: {type: sale}, group_by: [{via: [*goods], field: sort}], show: [{figure: sum, field: amount}, {via: [*goods], figure: sum, field: price}]}
    rows: fruit 90 6; grain 60 4; - 25 0
  - name: a figure over edges continues from the group's key
    question: {of: {type: sale}, group_by: [{via: [*goods]}], show: [{via: [*goods], field: price}, {via: [*goods], figure: sum, field: holds.units}], order: [{via: [*goods], figure: sum, field: holds.units, descending: true}], top: 2}
    rows: g2 4 7; g3 4 5
  - name: a figure may narrow a key's path
    question: {of: {type: stall}, group_by: [{via: [*sales], bucket: month}], show: [{via: [{<<: *sales, where: [{concept: done}]}], figure: count}]}
    rows: 2026-01 1; 2026-02 2; 2026-03 0; - 0
  - name: several keys
    question: {of: {type: sale}, group_by: [{via: [*stall], field: town}, {field: state}]}
    rows: north done 3; north void 1; south void 1; - done 1
  - name: a test on groups, with a column that is no key
    question: {of: {type: stall}, group_by: [{field: town}], show: [{field: name}, *count], having: [{compare: {figure: count, op: ">", value: 1}}]}
    rows: north Ash 2; north Birch 2
  - name: those with nothing to group by win no top
    question: {of: {type: sale}, group_by: [{via: [*stall]}], show: [{measure: takings}], order: [{measure: takings}], top: 2}
    rows: s3 0; s2 10
  - name: a figure as a key
    question: {of: {type: stall}, group_by: [{via: [*sales], figure: count}]}
    rows: 0 1; 1 2; 3 1
  - name: a single row is tested and stays
    question: {of: {type: sale}, show: [*count], having: [{compare: {figure: sum, field: amount, op: ">", value: 200}}]}
    rows: "6"
  - name: a single row passes
    question: {of: {type: sale}, show: [*count], having: [{compare: {figure: count, op: between, values: [6, 7]}}]}
    rows: "6"
    holds: true
  - name: whether
    question: {of: {type: stall, where: [{compare: {field: name, op: starts with, value: BIR}}]}, whether: true}
    rows: s2
    holds: true
  - name: with none, or with only
    question: {of: {type: stall, where: [{any: [{not: {has: *sales}}, {only: {<<: *sales, where: [{concept: done}]}}]}]}}
    rows: s2; s4
  - name: with both
    question: {of: {type: sale, where: [{compare: {via: [*goods], field: sort, op: "=", value: fruit}}, {compare: {via: [*goods], field: sort, op: "=", value: grain}}]}}
    rows: a5
  - name: no value is not equal
    question: {of: {type: sale, where: [{compare: {via: [*stall], field: town, op: "!=", value: north}}]}}
    rows: a5; a6
  - name: a test of the edge or of its end
    question: {of: {type: sale, where: [{has: {<<: *goods, where: [{any: [{compare: {field: holds.units, op: "=", value: 3}}, {is: {id: "good:g3"}}]}]}}]}}
    rows: a2; a4; a5
  - name: above the average
    question: {of: {type: sale, where: [{compare: {field: amount, op: ">", to: {of: {type: sale}, show: [{figure: average, field: amount}]}}}]}}
    rows: a2; a5
  - name: an order holds against each
    question: {of: {type: sale, where: [{compare: {field: amount, op: ">", to: {of: {type: sale, where: [{concept: done}]}, show: [{field: amount}]}}}]}}
    rows: a5
  - name: in the groups that pass
    question: {of: {type: good, where: [{compare: {field: price, op: not in, to: {of: {type: good}, group_by: [{field: price}], show: [*count], having: [{compare: {figure: count, op: ">", value: 1}}]}}}]}}
    rows: g1; g4
  - name: a key that is shown, though another is the field compared
    question: {of: {type: good, where: [{compare: {field: sort, op: in, to: {of: {type: good}, group_by: [{field: sort}, {field: title}], show: [{field: title}]}}}]}, show: [*count]}
    rows: "0"
  - name: one column against another
    question: {of: {type: sale, where: [{compare: {via: [*goods], field: holds.units, op: "=", other: {via: [*goods], field: price}}}]}}
    rows: a4
  - name: a ranked set on the way
    question: {of: {type: sale, where: [{has: {<<: *stall, rank: {order: [{via: [*sales], measure: takings, descending: true}], top: 1}}}]}, show: [*count]}
    rows: "3"
  - name: shares, growth and a ratio
    question:
      of: {type: sale}
      show: [{measure: takings, where: [*february], share: true}, {measure: takings, where: [*february], growth_from: [*earlier]}, {measure: close_rate, where: [*february]}]
    rows: 0.7272727272727273 3 0.6666666666666666
  - name: a share of all the rows
    question: {of: {type: sale}, group_by: [{field: state}], show: [{figure: sum, field: amount, share: true}]}
    rows: done 0.44; void 0.56
  - name: arithmetic
    question: {of: {type: sale, where: [{not: {compare: {field: paid, op: missing}}}]}, show: [{field: paid, minus: {field: at}}, {field: amount, over: {via: [*goods], figure: count}}]}
    rows: 2 5; 0 10
  - name: a list is tested by membership
    question: {of: {type: stall, where: [{concept: vegan}, {compare: {field: tags, op: "!=", value: halal}}]}, show: [{}, {field: tags}]}
    rows: s4 vegan
  - name: a list counts each
    question: {of: {type: stall}, group_by: [{field: tags}], show: [*count, {figure: count_distinct, field: tags}]}
    rows: halal 2 2; vegan 2 2; - 1 0
  - name: a symmetric relation leads both ways
    question: {of: {type: stall}, show: [{}, {via: [{relation: beside, type: stall}], figure: sum, field: beside.gap}]}
    rows: s1 12; s2 5; s3 7; s4 0
  - name: the latest snapshots are summed exactly
    question: {of: {type: stock}, show: [{figure: sum, field: level}, *count]}
    rows: 4768189155100591 3
    as_of: "2026-02-01"
  - name: an entity's latest row dates the answer
    question: {of: {type: good, where: [{is: {id: "good:g2"}}]}, show: [{via: [*stocks], field: level}]}
    rows: "3"
    as_of: "2026-01-31"
  - name: a comparison tests the latest row
    question: {of: {type: good, where: [{compare: {via: [*stocks], field: level, op: between, values: [5, 30]}}]}}
    rows: g1
    as_of: "2026-02-01"
  - name: over a period a sum takes the last rows, and a flow, an average and an extreme all
    question: {of: {type: stock, where: [*january]}, show: [{figure: sum, field: level}, {figure: sum, field: sold}, {figure: average, field: level}, {figure: max, field: level}]}
    rows: 11 25 10.25 20
    as_of: "2026-01-31"
  - name: over a period a ranking takes the last rows
    question: {of: {type: stock, where: [*january]}, order: [{field: level, descending: true}], top: 1}
    rows: k2
    as_of: "2026-01-31"
  - name: over a period a ranking sums a flow
    question: {of: {type: good}, show: [{}, {via: [{<<: *stocks, where: [*january]}], field: sold}], order: [{via: [{<<: *stocks, where: [*january]}], field: sold, descending: true}], top: 2}
    rows: g2 22; g1 3
  - name: one entity's rows are all ranked
    question: {of: {type: stock, where: [*january, *fig]}, order: [{field: level, descending: true}], top: 1}
    rows: k1
  - name: a series takes every row
    question: {of: {type: stock, where: [*fig]}, show: [{field: level}], order: [{field: day}]}
    rows: 10; 8; 6
  - name: a sum by month takes each month's last rows
    question: {of: {type: stock}, group_by: [{bucket: month}], show: [{figure: sum, field: level}]}
    rows: 2026-01 11; 2026-02 4768189155100588
    as_of: "2026-02-01"

  - {name: a set with no type, question: {of: {}}}
  - {name: a step with no relation, question: {of: {type: sale, where: [{has: {type: stall}}]}}}
  - {name: a step the wrong way, question: {of: {type: stall}, show: [{via: [*stall]}]}}
  - {name: a name with no id, question: {of: {type: stall, where: [{is: {text: Ash}}]}}}
  - {name: a period in words, question: {of: {type: sale, where: [{during: {field: at, text: last week}}]}}}
  - {name: a vague word, question: {of: {type: sale, where: [{compare: {field: amount, op: ">=", vague: many}}]}}}
  - {name: no op, question: {of: {type: sale, where: [{compare: {field: amount, value: 1}}]}}}
  - {name: two conditions in one, question: {of: {type: sale, where: [{concept: done, has: *stall}]}}}
  - {name: all fields, question: {of: {type: sale}, show: [{field: "*"}]}}
  - {name: an undeclared property, question: {of: {type: sale}, show: [{field: stall}]}}
  - {name: a measure of another type, question: {of: {type: stall}, show: [{measure: takings}]}}
  - {name: a sum of text, question: {of: {type: sale}, show: [{figure: sum, field: state}]}}
  - {name: a share of no figure, question: {of: {type: sale}, show: [{field: amount, share: true}]}}
  - {name: a ranked single row, question: {of: {type: sale}, show: [*count], order: [{field: amount}], top: 3}}
  - {name: a group tested by a member's field, question: {of: {type: sale}, group_by: [{field: state}], having: [{compare: {field: amount, op: ">", value: 1}}]}}
