package nameindex

import "strings"

// placeAbbreviations are written out before names are compared.
var placeAbbreviations = pairs(`st=saint ste=sainte mt=mount ft=fort`)

// divisionSuffixes end the names of Korean divisions. A longer suffix comes before any that ends it.
var divisionSuffixes = strings.Fields(`특별자치시 특별자치도 특별시 광역시 시 군 구 도 읍 면 동 리`)

// romanizedDivisions are those suffixes in Latin letters.
var romanizedDivisions = strings.Fields(`si gun gu do eup myeon dong ri`)

// translatedDivisions maps the English for a kind of Korean division to its suffix in Latin letters.
var translatedDivisions = pairs(`city=si specialcity=teukbyeolsi metropolitancity=gwangyeoksi county=gun district=gu province=do
	specialselfgoverningcity=teukbyeoljachisi specialselfgoverningprovince=teukbyeoljachido island=do town=eup township=myeon
	village=ri mountain=san`)

// halves maps the English for half of a Korean province to what follows its name.
var halves = pairs(`north=buk south=nam`)

// divisionWords say what kind of place something is.
var divisionWords = wordSet(`borough canton city commune county department district governorate municipality oblast parish
	prefecture province region state town township village
	amphoe ban comuna departamento distrito gemeinde gmina kabupaten kecamatan kota kreis landkreis municipio provincia rayon
	shi xian xiang zhen cun si gun gu`)

// namingDivisions end the names of many places, beside which there is often another place without them.
var namingDivisions = wordSet(`city town`)
