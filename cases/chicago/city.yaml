# yaml-language-server: $schema=../../schemas/chicago-city.schema.json
kind: chicago-city
format: 1
language: en
title: Chicago, 1927
subtitle: Who lives where, and what they admit to
author: The Casewright project
licence: CC-BY-4.0
credits: Written by a language model
design: {look: noir}
notes: >
  Shared by the missions in the folders beside this file. Every person and firm is
  invented. Streets and landmarks have real names, but not their real places.
  Most entries have no article in any mission: they are the crowd in which the
  witnesses hide. N19, N21, N23, N25, S34 and S36 stay unlisted, because missions
  send players to them by the map.

districts:
  - {letter: C, name: Downtown, houses: 50}
  - {letter: N, name: Northside, houses: 60}
  - {letter: S, name: Southside, houses: 60}
  - {letter: W, name: Westside, houses: 60}

river: Chicago River
lake: Lake Michigan
streets:
  - {name: Larrabee Street, at: N8}
  - {name: Schiller Street, at: N20}
  - {name: Division Street, at: N38}
  - {name: Kinzie Street, at: N56}
  - {name: Randolph Street, at: C12}
  - {name: Madison Street, at: C33}
  - {name: Van Buren Street, at: C47}
  - {name: Twenty-Second Street, at: S14}
  - {name: Thirty-First Street, at: S35}
  - {name: Root Street, at: S56}
  - {name: Cortland Street, at: W6}
  - {name: Blackhawk Street, at: W14}
  - {name: Erie Street, at: W22}
  - {name: Fulton Street, at: W30}
  - {name: Harrison Street, at: W38}
  - {name: Polk Street, at: W44}
  - {name: Maxwell Street, at: W46}
  - {name: Eighteenth Street, at: W51}
  - {name: Cullerton Street, at: W58}
avenues:
  - {name: Halsted Street, at: W52}
  - {name: Sedgwick Street, at: N43}
  - {name: Clybourn Avenue, at: N27}
  - {name: Clark Street, at: N29}
  - {name: La Salle Street, at: C18}
  - {name: State Street, at: C21}
  - {name: Wabash Avenue, at: C24}
  - {name: Wentworth Avenue, at: S35}
  - {name: Indiana Avenue, at: S4}
  - {name: Archer Avenue, at: S25}
  - {name: Prairie Avenue, at: S53}
  - {name: Lake Park Avenue, at: S8}
parks:
  - {name: Dearborn Park, at: C8}
  - {name: Grant Park, at: C44}
  - {name: Ellis Park, at: S29}
  - {name: Union Park, at: W43}
  - {name: Douglas Park, at: W46}
landmarks:
  - {name: Water Tower, address: N31}
  - {name: Board of Trade, address: C37}
  - {name: Union Station, address: W32}
  - {name: Coliseum, address: S6}
  - {name: Stock Yards Gate, address: S48}

experts:
  - name: Philomena Tarbox
    sort_as: "Tarbox, Philomena"
    address: C9
    about: >
      Has clipped and filed every newspaper in town since the World’s Fair. She will
      not tell you what to think, only what you have failed to read.
  - name: Ignatz Feuerlicht
    sort_as: "Feuerlicht, Ignatz"
    address: W33
    about: >
      Was the coroner’s chemist until he testified against an alderman. Bring him a
      stain, a smell or a hair, and be ready to be called a donkey.
  - name: Erasmus Tull
    sort_as: "Tull, Erasmus"
    address: S21
    about: >
      Thirty-one years a sleeping-car porter, now retired to a porch. He has seen
      every kind of person at three in the morning and is seldom wrong about one.

directory:
  # Organisations
  - {name: Grain Merchants Trust, address: C4, category: Banks}
  - {name: Halsted Thrift and Loan, address: W52, category: Banks}
  - {name: Pulaski Savings Bank, address: W49, category: Banks}
  - {name: Teamsters National Bank, address: C14, category: Banks}
  - {name: Mount Nebo Cemetery, address: S60, category: Cemeteries}
  - {name: Seven Willows Cemetery, address: W57, category: Cemeteries}
  - {name: St. Ludmila’s Churchyard, address: W60, category: Cemeteries}
  - {name: Anshe Kovno Synagogue, address: W11, category: Churches and Temples}
  - {name: Gethsemane Swedish Lutheran Church, address: N44, category: Churches and Temples}
  - {name: Little Zion Baptist Church, address: S27, category: Churches and Temples}
  - {name: Our Lady of the Bridges, address: W24, category: Churches and Temples}
  - {name: St. Olave’s Episcopal Church, address: N2, category: Churches and Temples}
  - {name: Eight Ball Billiards, address: S7, category: Clubs and Amusements}
  - {name: Moorish Gardens Ballroom, address: S11, category: Clubs and Amusements}
  - {name: Pelican Club, address: S3, category: Clubs and Amusements}
  - {name: Shamrock Soft Drink Parlor, address: S40, category: Clubs and Amusements}
  - {name: Zenobia Picture Palace, address: C13, category: Clubs and Amusements}
  - {name: Haldane Testing Laboratory, address: C31, category: Druggists and Chemists}
  - {name: Owl and Mortar Pharmacy, address: C49, category: Druggists and Chemists}
  - {name: Prohaska’s Drug Store, address: W16, category: Druggists and Chemists}
  - {name: Clover Hill Dairy, address: W42, category: Food and Provisions}
  - {name: Fontaine’s Candy Kitchen, address: C40, category: Food and Provisions}
  - {name: Obermeyer Packing Company, address: S47, category: Food and Provisions}
  - {name: Vesuvio Macaroni Works, address: W37, category: Food and Provisions}
  - {name: Lipsky & Roe Fur Dyers, address: W30, category: Furs and Costumes}
  - {name: Madame Odile Gowns, address: C29, category: Furs and Costumes}
  - {name: Mandelbaum Theatrical Costumes, address: C44, category: Furs and Costumes}
  - {name: Deaconess Children’s Hospital, address: W50, category: Hospitals}
  - {name: Garfield Eye and Ear Infirmary, address: W6, category: Hospitals}
  - {name: Prairie Lying-In Hospital, address: S53, category: Hospitals}
  - {name: St. Roch’s Contagious Hospital, address: S52, category: Hospitals}
  - {name: Drovers’ Rest Hotel, address: S49, category: Hotels}
  - {name: Hotel Corinna, address: N20, category: Hotels}
  - {name: Hotel Sangamon, address: C20, category: Hotels}
  - {name: Wigwam Hotel for Men, address: C30, category: Hotels}
  - {name: Bungalow Belt Land Company, address: W1, category: Insurance and Real Estate}
  - {name: Inland Casualty Company, address: C22, category: Insurance and Real Estate}
  - {name: North Parks Realty, address: N12, category: Insurance and Real Estate}
  - {name: Chicago Evening Lantern, address: C1, category: Newspapers}
  - {name: Głos Robotnika Polish Daily, address: W3, category: Newspapers}
  - {name: Svenska Budkavlen Swedish Weekly, address: N52, category: Newspapers}
  - {name: County Morgue, address: W5, category: Police and County Offices}
  - {name: Larrabee Street Police Station, address: N8, category: Police and County Offices}
  - {name: Office of Weights and Measures, address: C2, category: Police and County Offices}
  - {name: Blue Windmill Dutch Lunch, address: S15, category: Restaurants}
  - {name: Golden Pheasant Chop Suey, address: C11, category: Restaurants}
  - {name: Kaffeehaus Edelweiss, address: N53, category: Restaurants}
  - {name: Röda Kvarn Café, address: N41, category: Restaurants}
  - {name: Three Whistles Diner, address: S59, category: Restaurants}
  - {name: Bonheur School of Art, address: N56, category: Schools and Charities}
  - {name: Home for Aged Lake Sailors, address: S44, category: Schools and Charities}
  - {name: Metropolitan Barber College, address: C5, category: Schools and Charities}
  - {name: Tabor Settlement House, address: W9, category: Schools and Charities}
  - {name: Bloemendaal’s Cut Flowers, address: C38, category: Seeds and Florists}
  - {name: Sprague & Daughter Seed Store, address: W45, category: Seeds and Florists}
  - {name: Black Cattle Society, address: S41, category: Societies and Unions}
  - {name: Order of the Oasis, address: C47, category: Societies and Unions}
  - {name: Steeplejacks’ Union Hall, address: W38, category: Societies and Unions}
  - {name: Waitresses’ Alliance, address: C36, category: Societies and Unions}
  - {name: Checkerboard Garage, address: C23, category: Stables and Messengers}
  - {name: Fleetfoot Messenger Service, address: C35, category: Stables and Messengers}
  - {name: Tolliver’s Boarding Stable, address: S35, category: Stables and Messengers}
  - {name: El Morro Cigar Stand, address: C10, category: Tobacconists}
  - {name: Nyquist’s Imported Snuff, address: N38, category: Tobacconists}
  - {name: Kinderland Doll Hospital, address: N48, category: Toys and Novelties}
  - {name: Pomerantz Novelty Company, address: W21, category: Toys and Novelties}
  - {name: Wonder Wheel Toy Shop, address: C24, category: Toys and Novelties}
  - {name: Gilhooly & Sons, address: S32, category: Undertakers}
  - {name: Ostrander Funeral Parlor, address: N15, category: Undertakers}

  # Residents
  - {name: Mamie Abernathy, address: N46, sort_as: "Abernathy, Mamie"}
  - {name: Stavros Adamos, address: N17, sort_as: "Adamos, Stavros"}
  - {name: Lester Ahlgren, address: N26, sort_as: "Ahlgren, Lester"}
  - {name: Concetta Aiello, address: N60, sort_as: "Aiello, Concetta"}
  - {name: Otto Amsel, address: W48, sort_as: "Amsel, Otto"}
  - {name: Araxie Avakian, address: N1, sort_as: "Avakian, Araxie"}
  - {name: Jonas Balciunas, address: N35, sort_as: "Balciunas, Jonas"}
  - {name: Odessa Banks, address: W39, sort_as: "Banks, Odessa"}
  - {name: Homer Bascomb, address: S46, sort_as: "Bascomb, Homer"}
  - {name: Vlasta Benes, address: N45, sort_as: "Benes, Vlasta"}
  - {name: Isidore Berkowitz, address: S22, sort_as: "Berkowitz, Isidore"}
  - {name: Nunzio Bevilacqua, address: W44, sort_as: "Bevilacqua, Nunzio"}
  - {name: Cora Birdsall, address: W51, sort_as: "Birdsall, Cora"}
  - {name: Thurman Blackwell, address: S33, sort_as: "Blackwell, Thurman"}
  - {name: Minna Boettcher, address: W13, sort_as: "Boettcher, Minna"}
  - {name: Remi Bouchard, address: W7, sort_as: "Bouchard, Remi"}
  - {name: Aloysius Brannigan, address: S8, sort_as: "Brannigan, Aloysius"}
  - {name: Zofia Brzezinska, address: W34, sort_as: "Brzezinska, Zofia"}
  - {name: Elmer Buckmaster, address: N32, sort_as: "Buckmaster, Elmer"}
  - {name: Refugio Cardenas, address: N58, sort_as: "Cardenas, Refugio"}
  - {name: Nettie Carmody, address: N40, sort_as: "Carmody, Nettie"}
  - {name: Loomis Catchpole, address: N5, sort_as: "Catchpole, Loomis"}
  - {name: Bohumil Cermin, address: N42, sort_as: "Cermin, Bohumil"}
  - {name: Chin Wing, address: W58, sort_as: "Chin Wing"}
  - {name: Luther Claiborne, address: N14, sort_as: "Claiborne, Luther"}
  - {name: Fannie Cohn, address: N34, sort_as: "Cohn, Fannie"}
  - {name: Bridget Concannon, address: N47, sort_as: "Concannon, Bridget"}
  - {name: Orville Crandall, address: W43, sort_as: "Crandall, Orville"}
  - {name: Delia Cusack, address: S50, sort_as: "Cusack, Delia"}
  - {name: Ilona Czako, address: S10, sort_as: "Czako, Ilona"}
  - {name: Pieter De Young, address: C7, sort_as: "De Young, Pieter"}
  - {name: Beulah Dinwiddie, address: W2, sort_as: "Dinwiddie, Beulah"}
  - {name: Emmett Doheny, address: S42, sort_as: "Doheny, Emmett"}
  - {name: Wanda Drozd, address: S1, sort_as: "Drozd, Wanda"}
  - {name: Hyman Dubinsky, address: S28, sort_as: "Dubinsky, Hyman"}
  - {name: Casimir Dudek, address: W27, sort_as: "Dudek, Casimir"}
  - {name: Rocco D’Amato, address: W8, sort_as: "D’Amato, Rocco"}
  - {name: Augusta Eberhardt, address: W29, sort_as: "Eberhardt, Augusta"}
  - {name: Roscoe Eddings, address: N16, sort_as: "Eddings, Roscoe"}
  - {name: Sigrid Ellefsen, address: N50, sort_as: "Ellefsen, Sigrid"}
  - {name: Nacho Escobedo, address: C34, sort_as: "Escobedo, Nacho"}
  - {name: Myrtle Fairweather, address: N36, sort_as: "Fairweather, Myrtle"}
  - {name: Dominic Falzone, address: S23, sort_as: "Falzone, Dominic"}
  - {name: Yetta Feinglass, address: N11, sort_as: "Feinglass, Yetta"}
  - {name: Assunta Ferrante, address: S18, sort_as: "Ferrante, Assunta"}
  - {name: Cornelius Flood, address: W41, sort_as: "Flood, Cornelius"}
  - {name: Hulda Forsberg, address: S50, sort_as: "Forsberg, Hulda"}
  - {name: Ambrose Fulbright, address: N7, sort_as: "Fulbright, Ambrose"}
  - {name: Leokadia Gajda, address: S19, sort_as: "Gajda, Leokadia"}
  - {name: Wendell Gatewood, address: W46, sort_as: "Gatewood, Wendell"}
  - {name: Hester Gault, address: N24, sort_as: "Gault, Hester"}
  - {name: Irma Geissler, address: W53, sort_as: "Geissler, Irma"}
  - {name: Malachy Gilfoyle, address: N10, sort_as: "Gilfoyle, Malachy"}
  - {name: Sadie Glickman, address: N27, sort_as: "Glickman, Sadie"}
  - {name: Thaddeus Greenleaf, address: C12, sort_as: "Greenleaf, Thaddeus"}
  - {name: Ante Grgurich, address: W34, sort_as: "Grgurich, Ante"}
  - {name: Eulalia Guidry, address: S26, sort_as: "Guidry, Eulalia"}
  - {name: Najib Haddad, address: S57, sort_as: "Haddad, Najib"}
  - {name: Tillie Hasenfuss, address: S4, sort_as: "Hasenfuss, Tillie"}
  - {name: Mort Haskew, address: C17, sort_as: "Haskew, Mort"}
  - {name: Alonzo Hightower, address: C41, sort_as: "Hightower, Alonzo"}
  - {name: Jarmila Holub, address: N43, sort_as: "Holub, Jarmila"}
  - {name: Clyde Hostetler, address: C32, sort_as: "Hostetler, Clyde"}
  - {name: Nora Hurlihy, address: C39, sort_as: "Hurlihy, Nora"}
  - {name: Vito Iacobucci, address: W15, sort_as: "Iacobucci, Vito"}
  - {name: Prudence Ingalls, address: N32, sort_as: "Ingalls, Prudence"}
  - {name: Kenji Iwata, address: C42, sort_as: "Iwata, Kenji"}
  - {name: Ona Jankauskas, address: S16, sort_as: "Jankauskas, Ona"}
  - {name: Cleophus Jeter, address: N49, sort_as: "Jeter, Cleophus"}
  - {name: Thorvald Juhl, address: W12, sort_as: "Juhl, Thorvald"}
  - {name: Ladislav Kadlec, address: S29, sort_as: "Kadlec, Ladislav"}
  - {name: Bessie Kantrowitz, address: C18, sort_as: "Kantrowitz, Bessie"}
  - {name: Eino Karjala, address: C15, sort_as: "Karjala, Eino"}
  - {name: Loretta Keough, address: C6, sort_as: "Keough, Loretta"}
  - {name: Gottlieb Kienzle, address: W26, sort_as: "Kienzle, Gottlieb"}
  - {name: Stella Klimek, address: S54, sort_as: "Klimek, Stella"}
  - {name: Demetra Kouris, address: W23, sort_as: "Kouris, Demetra"}
  - {name: Rudolph Krumholz, address: S51, sort_as: "Krumholz, Rudolph"}
  - {name: Verna Lacombe, address: S30, sort_as: "Lacombe, Verna"}
  - {name: Ozella Lattimore, address: S56, sort_as: "Lattimore, Ozella"}
  - {name: Fergus Lavelle, address: N37, sort_as: "Lavelle, Fergus"}
  - {name: Mendel Lefkowitz, address: S45, sort_as: "Lefkowitz, Mendel"}
  - {name: Gladys Littlejohn, address: S43, sort_as: "Littlejohn, Gladys"}
  - {name: Salvatore Lo Bue, address: S39, sort_as: "Lo Bue, Salvatore"}
  - {name: Harriet Lovejoy, address: C19, sort_as: "Lovejoy, Harriet"}
  - {name: Janos Lukacs, address: C21, sort_as: "Lukacs, Janos"}
  - {name: Agnes MacAskill, address: S17, sort_as: "MacAskill, Agnes"}
  - {name: Tadeusz Majcher, address: W55, sort_as: "Majcher, Tadeusz"}
  - {name: Pearl Mattingly, address: W40, sort_as: "Mattingly, Pearl"}
  - {name: Ignatius McGlynn, address: W19, sort_as: "McGlynn, Ignatius"}
  - {name: Erna Meisenheimer, address: C3, sort_as: "Meisenheimer, Erna"}
  - {name: Booker Merriweather, address: W47, sort_as: "Merriweather, Booker"}
  - {name: Wilfred Millbrook, address: N12, sort_as: "Millbrook, Wilfred"}
  - {name: Dragica Milosh, address: N55, sort_as: "Milosh, Dragica"}
  - {name: Moy Yuen, address: N4, sort_as: "Moy Yuen"}
  - {name: Horace Mudge, address: N39, sort_as: "Mudge, Horace"}
  - {name: Filomena Napoli, address: N54, sort_as: "Napoli, Filomena"}
  - {name: Vaclav Nemecek, address: N3, sort_as: "Nemecek, Vaclav"}
  - {name: Inez Newhouse, address: C33, sort_as: "Newhouse, Inez"}
  - {name: Klaas Noordhof, address: N18, sort_as: "Noordhof, Klaas"}
  - {name: Carl Nordeen, address: N30, sort_as: "Nordeen, Carl"}
  - {name: Chester Oglesby, address: N59, sort_as: "Oglesby, Chester"}
  - {name: Walenty Olejnik, address: C48, sort_as: "Olejnik, Walenty"}
  - {name: Dabney Orcutt, address: C27, sort_as: "Orcutt, Dabney"}
  - {name: Lavinia Orcutt, address: N24, sort_as: "Orcutt, Lavinia"}
  - {name: Amparo Orozco, address: W22, sort_as: "Orozco, Amparo"}
  - {name: Borghild Ostby, address: S2, sort_as: "Ostby, Borghild"}
  - {name: Honora O’Dea, address: W59, sort_as: "O’Dea, Honora"}
  - {name: Spiro Pappas, address: S37, sort_as: "Pappas, Spiro"}
  - {name: Alden Peavey, address: S12, sort_as: "Peavey, Alden"}
  - {name: Lulu Pettibone, address: C28, sort_as: "Pettibone, Lulu"}
  - {name: Anatol Piasecki, address: N29, sort_as: "Piasecki, Anatol"}
  - {name: Theodosia Plumb, address: N33, sort_as: "Plumb, Theodosia"}
  - {name: Zebulon Poindexter, address: W25, sort_as: "Poindexter, Zebulon"}
  - {name: Rivka Pritikin, address: S9, sort_as: "Pritikin, Rivka"}
  - {name: Mabel Quackenbush, address: C8, sort_as: "Quackenbush, Mabel"}
  - {name: Dennis Quilty, address: N22, sort_as: "Quilty, Dennis"}
  - {name: Ottilie Rademacher, address: S24, sort_as: "Rademacher, Ottilie"}
  - {name: Lemuel Ransom, address: N57, sort_as: "Ransom, Lemuel"}
  - {name: Dougal Rennie, address: S38, sort_as: "Rennie, Dougal"}
  - {name: Gemma Ricciardi, address: N28, sort_as: "Ricciardi, Gemma"}
  - {name: Evald Ringblom, address: N47, sort_as: "Ringblom, Evald"}
  - {name: Moe Rosenzweig, address: S13, sort_as: "Rosenzweig, Moe"}
  - {name: Blanche Rutledge, address: C46, sort_as: "Rutledge, Blanche"}
  - {name: Mihail Sarbu, address: W20, sort_as: "Sarbu, Mihail"}
  - {name: Hedwig Schimmel, address: S4, sort_as: "Schimmel, Hedwig"}
  - {name: Percival Seabury, address: W4, sort_as: "Seabury, Percival"}
  - {name: Kitty Shanahan, address: W54, sort_as: "Shanahan, Kitty"}
  - {name: Vytautas Simkus, address: W56, sort_as: "Simkus, Vytautas"}
  - {name: Arletta Spivey, address: C39, sort_as: "Spivey, Arletta"}
  - {name: Norbert Stoltz, address: N13, sort_as: "Stoltz, Norbert"}
  - {name: Winnie Strobel, address: C25, sort_as: "Strobel, Winnie"}
  - {name: Barney Sugrue, address: S7, sort_as: "Sugrue, Barney"}
  - {name: Ludmila Svoboda, address: W17, sort_as: "Svoboda, Ludmila"}
  - {name: Bronislaw Szczepanik, address: W35, sort_as: "Szczepanik, Bronislaw"}
  - {name: Gus Taylor, address: N41, sort_as: "Taylor, Gus"}
  - {name: Amasa Thrale, address: S25, sort_as: "Thrale, Amasa"}
  - {name: Willa Tibbs, address: C16, sort_as: "Tibbs, Willa"}
  - {name: Jeremiah Toomey, address: N9, sort_as: "Toomey, Jeremiah"}
  - {name: Enzo Tortorici, address: C43, sort_as: "Tortorici, Enzo"}
  - {name: Frieda Trautwein, address: N51, sort_as: "Trautwein, Frieda"}
  - {name: Ulysses Underhill, address: W18, sort_as: "Underhill, Ulysses"}
  - {name: Petra Urbanek, address: C50, sort_as: "Urbanek, Petra"}
  - {name: Gerrit Van Kampen, address: W10, sort_as: "Van Kampen, Gerrit"}
  - {name: Delbert Varney, address: W14, sort_as: "Varney, Delbert"}
  - {name: Opal Varney, address: W14, sort_as: "Varney, Opal"}
  - {name: Carmela Vitale, address: N6, sort_as: "Vitale, Carmela"}
  - {name: Oswald Vogelsang, address: S31, sort_as: "Vogelsang, Oswald"}
  - {name: Hattie Wainwright, address: W28, sort_as: "Wainwright, Hattie"}
  - {name: Marcin Wasik, address: S20, sort_as: "Wasik, Marcin"}
  - {name: Leopold Weisskopf, address: S14, sort_as: "Weisskopf, Leopold"}
  - {name: Eudora Whitsett, address: W31, sort_as: "Whitsett, Eudora"}
  - {name: Virgil Yancey, address: W36, sort_as: "Yancey, Virgil"}
  - {name: Esther Yudelson, address: C45, sort_as: "Yudelson, Esther"}
  - {name: Kazimiera Zajac, address: C26, sort_as: "Zajac, Kazimiera"}
  - {name: Anton Zupancic, address: S55, sort_as: "Zupancic, Anton"}
