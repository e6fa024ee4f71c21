package nameindex

// editionWords make another model of the model number before them.
var editionWords = wordSet(`air fe ii iii iv lite max mini plus pro se super ti ultra xl xt`)

// units make a quantity of the number before them.
var units = wordSet(`k m g w v x p d s st nd rd th kb mb gb tb hz khz mhz ghz mm cm km in ft kg lb lbs oz ml l mp mah ms kw hp rpm btu
	bit ch pk pc pcs pack`)
