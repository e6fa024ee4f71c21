# Every key, in an invented library.
name: library
timezone: Asia/Seoul
as_of: 2026-03-18 10:00
date_order: dmy
decimal: comma
types:
  library_member:
    file: ./members.csv
    key: id
    name: [first, last]
    aliases: aka
    kind: person
    where: {active: true, branch: [007, 1.10]}
    terms: [회원, member]
    attributes: [town]
  loan:
    label: [Loan, Current]
    file: loans.csv
    key: id
    codes: [id]
    time: lent_at
    date_order: mdy
    decimal: point
    attributes:
      fee: &money {kind: number, unit: KRW}
      fine: {<<: *money, unit: USD}
      state: {values: {late: {ko: 연체, en: [overdue]}}, terms: {en: state}}
relations:
  lent_to: {from: loan, to: library_member, column: member, dangling: skip, terms: {en: [on, no]}}
  knows:
    {type: MET, from: library_member, to: library_member, file: knows.csv, from_column: a, to_column: b,
     where: {kept: y}, attributes: {since: {kind: date}}, date_order: ymd, decimal: point}
concepts:
  late: {type: loan, where: {state: late}, time: due_at, terms: {en: [late]}}
measures:
  fines: {type: loan, concept: late, sum: fine, terms: {en: [fines]}}
  usual_fee: {type: loan, average: fee}
thresholds:
  many: {type: loan, concept: late, suggest: 3, per: week}
  steep: {type: loan, attribute: fee, standard: 5000, terms: {en: [steep]}}
intents:
  waive: {handling: action, action: waive, needs: loan, examples: [drop my fine], terms: {en: [waive]}, never_say: [all done]}
  hours:
    handling: notice
    reply:
      en: >
        Nine
        to five.
actions:
  waive:
    takes: [loan]
    fields: [note, {name: reason, required: true, choices: [ill, away], terms: {en: [why]}}]
    tier: allow
    irreversible: true
    approve_when: loan.fine > 10 || loan.state == "lost"
    deny_when: loan.lent_at < date("2020-01-01")
    terms: {en: [waive]}
policy: {margin: 0.2, floor: 0.6, value_limit: 50, failure_budget: 2, action_ttl: 30m}
