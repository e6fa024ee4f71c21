package finder_test

import (
	"testing"
	"testing/fstest"
)

// trade is a small domain with countries, models and names in both scripts.
func trade() fstest.MapFS {
	file := func(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }
	return fstest.MapFS{
		"ontology.yaml": file(`
name: trade
types:
  firm: {file: firms.csv, key: id, name: name, kind: organization, terms: {ko: [회사], en: [firm]}}
  land: {file: lands.csv, key: id, name: name, kind: place, terms: {en: [country]}}
  item: {file: items.csv, key: id, name: name}
  clerk: {file: clerks.csv, key: id, name: name, kind: person}
  sale: {file: sales.csv, key: id, terms: {ko: [주문], en: [order]}}
`),
		"firms.csv":  file("id,name\n1,누리전자\n2,Velmora\n3,그린\n4,Service\n"),
		"lands.csv":  file("id,name\n1,United States\n2,India\n3,Italy\n4,Indonesia\n5,Germany\n6,United Arab Emirates\n7,South Korea\n8,United Kingdom\n"),
		"items.csv":  file("id,name\n1,Nimbex X200\n3,Kestrava KV-18\n2,Torvane Black Wireless Security Router - WR4400N\n"),
		"clerks.csv": file("id,name\n1,Robert J. Quill\n2,이영희\n"),
		"sales.csv":  file("id\n1\n"),
	}
}

func TestFindCountriesAndLeaveWordsAlone(t *testing.T) {
	checkFinds(t, finderOver(t, trade()),
		"How many firms are in the {US}?", "List {US} firms", "firms in the {uk}", "{미국} 회사 몇 개야?", "{한국}에 있는 회사", "{독일} 주문 보여줘",
		"orders from {DE}", "orders from {IN} or {DEU}", "{DE}에 있는 회사", "orders in country {IT}",
		"Show us the orders in it", "What is the ID of each firm?", "Which firms ARE open?", "send it to us", "HOW MANY ORDERS ARE IN IT")
}

func TestFindNamesInTheOtherScript(t *testing.T) {
	checkFinds(t, finderOver(t, trade()),
		"How many orders does {Nuri Electronics} have?", "{벨모라}의 주문 몇 건이야?", "orders by {Young-hee Lee}",
		"How many green orders are there?", "서비스 주문 몇 건이야?")
}

func TestFindModelsAndPeopleWhole(t *testing.T) {
	checkFinds(t, finderOver(t, trade()),
		"orders for the {Nimbex X200+} today", "orders for {WR4400N}", "orders by {Director Bob Quill}", "orders by manager {Robert Quill}",
		"orders by {Manager Younghee Lee}", "is it {Bob Quill}?", "orders that support {Bob Quill}", "orders by Head of Sales {Bob Quill}",
		"show {Velmora} as a table", "orders by {Bob Quill Senior}", "orders for {Nimbex X200} + {Kestrava KV-18}",
		"orders for the {Kestrava KV-18e}", "orders for {KV-18e}", "orders for {Nimbex X200-B}",
		"orders by {Robert K. Quill}", "orders by {Robert A. Quill}", "orders by {R. Quill}", "orders by {Bob J. Quill, Jr}. today")
}
