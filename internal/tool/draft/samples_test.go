package draft_test

// The tables here are invented. Their headings follow the habits of well-known
// sample databases and of Korean office spreadsheets.

const blob = "0x151C2F00020000000D000E0014002100FFFFFFFF4269746D6170"

var music = map[string]string{
	"Artist.csv":        "ArtistId,Name\n1,Paper Owls\n2,Velvet Tram\n3,K/9\n",
	"Album.csv":         "AlbumId,Title,ArtistId\n1,First Frost,1\n2,Second Wind,1\n3,Last Stop,2\n",
	"Track.csv":         "TrackId,Name,AlbumId,GenreId,Milliseconds\n1,Dawn Patrol,1,1,2000\n2,Noon Bell,1,2,3\n3,Dusk Walk,3,1,1\n",
	"Playlist.csv":      "PlaylistId,Name\n1,Road Mix\n2,Rain Mix\n",
	"PlaylistTrack.csv": "PlaylistId,TrackId\n1,1\n2,3\n",
	"Employee.csv":      "EmployeeId,LastName,FirstName,Title,ReportsTo,BirthDate,HireDate\n1,Orr,Ida,Boss,,1970-01-02,2001-01-01\n2,Poe,Sam,Rep,1.0,1980-03-04,2002-01-01\n3,Ng,Bo,Clerk,1.0,1990-05-06,2003-01-01\n",
	"Customer.csv":      "CustomerId,FirstName,LastName,Company,PostalCode,SupportRepId\n1,Ana,Reis,Fig Ltd,01234,2\n2,Tom,Berg,,70174,3\n3,Eva,Holm,,70175,2\n",
	"Invoice.csv":       "InvoiceId,CustomerId,InvoiceDate,Total\n1,2,2021-01-01 00:00:00,1.98\n2,1,2021-01-02 00:00:00,3.96\n",
	"InvoiceLine.csv":   "InvoiceLineId,InvoiceId,TrackId,UnitPrice,Quantity\n1,1,1,0.99,1\n2,1,2,0.99,2\n3,2,2,0.99,1\n",
}

var trade = map[string]string{
	"categories.csv": "categoryID,categoryName,picture\n1,Teas," + blob + "\n2,Jams," + blob + "\n",
	"customers.csv":  "customerID,companyName,contactName,contactTitle,region,phone\nBRAMB,Bramble Foods,Jo Lind,Owner,NULL,030-0074\nCOVEM,Cove Market,Al Roy,Buyer,BC,5550199\n",
	"employees.csv":  "employeeID,lastName,firstName,title,extension,reportsTo\n1,Fox,Una,Rep,5467,2\n2,Kay,Lev,President,3457,NULL\n3,Oak,Mia,Rep,3355,2\n",
	"shippers.csv":   "shipperID,companyName\n1,Swift Carts\n2,Slow Boats\n3,Mule Post\n",
	"products.csv":   "productID,productName,categoryID,unitPrice,unitsOnOrder,reorderLevel\n1,Smoky Tea,1,18.00,0,1\n2,Plum Jam,2,19.50,2,2\n3,Fig Jam,2,4.00,1,1\n",
	"orders.csv": "orderID,customerID,employeeID,orderDate,shippedDate,shipVia,freight,shipName\n" +
		"1,BRAMB,1,1996-07-04 00:00:00.000,NULL,3,32.38,Bramble Foods\n" +
		"2,COVEM,3,1996-07-05 00:00:00.000,1996-07-10 00:00:00.000,1,11.61,Cove Market\n" +
		"3,BRAMB,1,1996-07-08 00:00:00.000,1996-07-12 00:00:00.000,1,65.83,Bramble Foods\n" +
		"4,GONEX,1,1996-07-09 00:00:00.000,NULL,2,1.00,Gone Trading\n",
	"order-details.csv":        "orderID,productID,unitPrice,quantity\n1,1,14.00,2\n1,2,9.80,1\n2,2,34.80,3\n",
	"regions.csv":              "regionID,regionDescription\n1,Upland\n2,Lowland\n",
	"territories.csv":          "territoryID,territoryDescription,regionID\n01581,Elmford,1\n01730,Ashby,2\n",
	"employee_territories.csv": "employeeID,territoryID\n1,01581\n3,01730\n",
}

var rentals = map[string]string{
	"actor.csv":      "actor_id,first_name,last_name,last_update\n1,IVY,STONE,2006-02-15 04:34:33\n2,MAX,REED,2006-02-15 04:34:33\n",
	"language.csv":   "language_id,name\n1,Frisian\n2,Breton\n",
	"film.csv":       "film_id,title,release_year,language_id,original_language_id,length,last_update\n1,AMBER ROAD,2006,1,\\N,2,2006-02-15 05:03:42\n2,BLUE KETTLE,2006,1,2,1,2006-02-15 05:03:42\n",
	"film_text.csv":  "film_id,title,blurb\n1,AMBER ROAD,A long drive\n2,BLUE KETTLE,A short boil\n",
	"film_actor.csv": "actor_id,film_id,last_update\n1,1,2006-02-15 05:05:03\n2,2,2006-02-15 05:05:03\n",
	"country.csv":    "country_id,country\n1,Ruritania\n2,Freedonia\n",
	"city.csv":       "city_id,city,country_id\n1,Strelsau,1\n2,Zenda,1\n",
	"store.csv":      "store_id,manager_staff_id,city_id,last_update\n1,1,1,2006-02-15 04:57:12\n2,2,2,2006-02-15 04:57:12\n",
	"staff.csv":      "staff_id,first_name,last_name,store_id,password,extra\n1,Kit,Lowe,1,hunter2,8cb2237d0679ca88db6464eac60da96345513964\n2,Joy,Webb,2,letmein,\n",
}

var office = map[string]string{
	"거래처 목록.csv":   "거래처 현황,,,,\n,,,,\n고객번호,상호,약칭,업종,담당자\n001,(주)가람상사,가람,도매,E01\n002,누리식품,,식품,E02\n",
	"직원.csv":       "사번,성명,주민등록번호,비고\nE01,김하늘,x,900101-1234567\nE02,박바다,y,\n",
	"products.csv": "상품코드,상품명,단가(원)\nP-01,보리차,\"3,000\"\nP-02,현미차,\"1,200,000\"\n",
	"주문내역.csv": "주문일,고객번호,상품코드,주문금액,주문상태\n2026. 3. 9. 오후 2:00,001,P-01,\"₩3,000\",완료\n" +
		"2026. 3. 10. 오전 9:00,002,P-01,\"₩6,000\",대기\n2026. 3. 10. 오전 9:30,002,P-01,\"₩6,000\",대기\n",
}

var school = map[string]string{
	"교수.csv": "교수번호,교수명\n1,김태호\n2,이수진\n",
	"학생.csv": "학번,이름,지도교수\n20230001,박민준,1\n20230002,정서연,1\n",
	"과목.csv": "과목코드,과목명,담당교수\nC100,자료구조,2\nC101,회계원리,1\n",
	"수강.csv": "학번,과목코드,점수\n20230001,C100,80\n20230001,C101,90\n20230002,C100,70\n",
}
