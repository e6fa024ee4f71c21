# An invented wholesaler: a join table with attributes, a hierarchy, several dates,
# two relations between the same types, and a word that fits two attributes.
name: trade
as_of: 2025-06-18T12:00:00Z
types:
  product:
    label: Product
    file: products.csv
    key: id
    name: name
    aliases: [korean]
    terms: {en: [product, item], ko: [제품, 상품]}
    attributes:
      unitPrice: {kind: number, unit: USD, terms: {en: [unit price], ko: [단가, 가격]}}
      stock: {kind: number, terms: {en: [units in stock, stock], ko: [재고]}}
  category:
    {label: Category, file: categories.csv, key: id, name: name, aliases: [korean], terms: {en: [category], ko: [카테고리, 분류]}}
  supplier:
    label: Supplier
    kind: organization
    file: suppliers.csv
    key: id
    name: name
    terms: {en: [supplier, vendor], ko: [공급사, 공급업체]}
    attributes:
      country: {terms: {en: [country], ko: [국가]}, values: {Norway: {ko: [노르웨이]}, Peru: {ko: [페루]}}}
  customer:
    label: Customer
    kind: organization
    file: customers.csv
    key: id
    name: name
    aliases: [korean]
    terms: {en: [customer, client], ko: [고객]}
    attributes:
      country: {terms: {en: [country], ko: [국가]}, values: {Norway: {ko: [노르웨이]}, Peru: {ko: [페루]}}}
      city: {}
  employee:
    label: Employee
    kind: person
    file: employees.csv
    key: id
    name: name
    aliases: [korean]
    terms: {en: [employee], ko: [직원]}
    attributes:
      title: {terms: {en: [job title], ko: [직함]}}
      hire_date: {kind: date, terms: {en: [hire date], ko: [입사일]}}
  order:
    label: Order
    file: orders.csv
    key: id
    codes: [id]
    time: order_date
    terms: {en: [order], ko: [주문]}
    attributes:
      status: {terms: {en: [status], ko: [상태]}, values: {cancelled: {ko: [취소]}}}
      freight: {kind: number, unit: USD, terms: {en: [freight], ko: [운임]}}
      shipped_date: {kind: date, terms: {en: [shipped date], ko: [출고일]}}
      origin: {terms: {en: [origin]}}
      destination: {terms: {en: [destination]}}
relations:
  supplied_by: {type: SUPPLIED_BY, from: product, to: supplier, column: supplier, terms: {en: [supplied by, supply], ko: [공급]}}
  in_category: {type: IN_CATEGORY, from: product, to: category, column: category}
  ordered_by: {type: ORDERED_BY, from: order, to: customer, column: customer, terms: {en: [placed by]}}
  sold_by: {type: SOLD_BY, from: order, to: employee, column: seller, terms: {en: [sold by], ko: [판매]}}
  approved_by: {type: APPROVED_BY, from: order, to: employee, column: approver, terms: {en: [approved by], ko: [승인]}}
  reports_to: {type: REPORTS_TO, from: employee, to: employee, column: boss, terms: {en: [reports to, manager, manage], ko: [보고, 상사]}}
  contains:
    type: CONTAINS
    from: order
    to: product
    file: lines.csv
    from_column: order
    to_column: product
    terms: {en: [contains], ko: [포함]}
    attributes:
      quantity: {kind: number, terms: {en: [quantity], ko: [수량]}}
concepts:
  discontinued: {type: product, where: {retired: ["1"]}, terms: {en: [discontinued], ko: [단종]}}
  open: {type: order, where: {status: [new, packed]}, terms: {en: [open], ko: [진행 중]}}
  landed: {type: order, where: {status: done}, time: shipped_date, terms: {en: [landed]}}
  voided: {type: order, where: {status: cancelled}, terms: {en: [voided]}}
measures:
  takings: {type: order, sum: freight, concept: landed, terms: {en: [takings], ko: [수입액]}}
  all_orders: {type: order, count: true}
  void_orders: {type: order, count: true, concept: voided}
  void_rate: {type: order, ratio: [void_orders, all_orders], terms: {en: [void rate]}}
  shipping_cost: {type: order, sum: freight, terms: {en: [shipping cost], ko: [배송비]}}
thresholds:
  premium: {type: product, attribute: unitPrice, standard: 40, terms: {en: [premium], ko: [프리미엄]}}
  busy: {type: order, standard: 3, terms: {en: [busy]}}
