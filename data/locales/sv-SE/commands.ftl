command_assist = Ge +1 på någons nästa slag i den här kanalen
    .target = Rollpersonen du hjälper
    .player = Spelaren du hjälper, om hen saknar blad
    .as = Vem som gör det; annars din egen rollperson

command_act = Sikta, sök skydd, lägg dig ned eller gör en annan handling i strid
    .action = Vad du gör
    .rating = För skydd: dess skyddsnivå
    .as = Vem som agerar, eller en hel grupp; annars den av dina som står på tur
    .direction = För övervakning på en karta; annars mot närmaste fiende

command_attack = Attackera med vapnet på ditt blad, eller med tärningar och värden som du anger
    .weapon = Ett vapen eller unarmed; annars det i handen
    .target = Någon i striden, en rollperson, en hex på kartan eller valfritt namn
    .ammo = Antal ammotärningar
    .modifier = Ytterligare steg, som +1
    .range = Tas från kartan; annars sparat för målet, och short från början
    .aim = Tas i strid från dina handlingar; annars sparat för målet
    .cover = partial skyddar bål och ben; sparas för målet
    .cover_rating = Skyddets skyddsnivå
    .situation = Till exempel moving, dim, forest, high ground
    .called = Välj träffområde, med -2
    .second = Vem som tar extra träffar, om inte målet
    .as = Angriparen, eller en grupp som attackerar gemensamt
    .group = Resten av gruppen deltar, med +1 var upp till +3
    .block = Närstrid: ange nu om målet blockerar
    .kill = En dödsstöt mot ett oskadliggjort mål
    .dice = Utan blad: värdena, som B C
    .damage = Utan blad: vapnets grundskada
    .crit = Utan blad: dess gräns för kritisk skada
    .armor = Utan blad: dess skyddsmodifierare
    .class = Utan blad: dess klass, som pistol eller melee
    .target_armor = För ett mål utan blad: kroppsskyddet det bär

command_blast = En explosion: ange vilka som är på varje avstånd
    .power = Annars det sprängämne som senast kastades här
    .center = Vilka som är i samma hex: namn med komma emellan
    .one = Vilka som är en hex bort
    .two = Vilka som är två hexar bort
    .three = Vilka som är tre hexar bort
    .cover = För alla utanför mitten; annars vars och ens eget
    .cover_rating = Skyddets skyddsnivå
    .at = För spelledare: dess hex på kartan, i stället för namn

command_campaign = Kanalens kampanj: regler, spelledare och data

command_campaign_check = Vilka behörigheter botten saknar här, och vad det hindrar

command_campaign_create = Skapa en kampanj till på servern (kräver Hantera server)
    .name = Dess namn

command_campaign_erase = Radera kanalens kampanj för gott (kräver Hantera server)
    .confirm = Kampanjens namn. Utelämna det för att läsa vad som skulle försvinna

command_campaign_export = Ladda ned kanalens kampanj som en fil (kräver Hantera server)
    .history = Tidigare slag kommer med, om du inte anger False

command_campaign_import = Fyll kanalens kampanj från en exporterad (kräver Hantera server)
    .file = En fil från /campaign export
    .confirm = Den här kampanjens namn, om innehållet ska ersättas
    .history = Filens tidigare slag kommer med, om du inte anger False

command_campaign_morale = Ange enhetens moral, som läggs till spelarnas CUF-slag
    .rating = Dess värde

command_campaign_referee = Utse en användare eller roll till kampanjens spelledare (kräver Hantera server)
    .user = En person
    .role = Alla med den här rollen
    .remove = Ta bort titeln i stället

command_campaign_rules = Visa regelalternativen, eller ändra dem som spelledare
    .preset = Allt på en gång: standard är det utgivna spelet, primer en stridsguide, alpha speltestet 2020
    .option = Alternativet att läsa om eller ändra
    .value = Dess nya värde

command_campaign_settings = Visa bottens inställningar här, eller ändra dem som spelledare
    .reaction = Erbjud reaktionen 🔄 under varje slag som kan pressas
    .odds = Visa oddsen för en pressning under varje slag som kan pressas
    .starter = Vår egen utrustning, våra SLP:er och tabeller: all, gear (inga tabeller) eller off
    .actions = Räkna långsamma och snabba handlingar i strid, och ta siktandet från dem
    .pace = live, eller post för att tillämpa resultat och slå slag utan att vänta på någon
    .remind = Pinga dem ni väntar på, en gång, efter så många timmar; 0 för aldrig
    .language = Språket i offentliga meddelanden; privata följer ditt Discord

command_campaign_show = Kanalens kampanj, dess spelledare och regler

command_campaign_use = Spela en kampanj i den här kanalen och dess trådar (kräver Hantera server)
    .name = Kampanjen

command_character = Karaktärsblad

command_character_assign = Som spelledare: lämna över en rollperson eller SLP till en spelare
    .name = Rollpersonen
    .user = Den nya spelaren

command_character_delete = Radera en rollperson
    .name = Rollpersonen

command_character_edit = Ändra ett blad: recon B, xp +2, specialty Sniper, injury Bad knee -1 mobility
    .stats = recon B, xp +2, damage 0, specialty Sniper, remove Bad knee, note Owes Kim
    .name = Vems; annars ditt eget
    .rename = Ett nytt namn

command_character_export = Ladda ned en rollperson som en fil som import kan läsa in
    .name = Vem; annars din egen

command_character_import = Läs in en rollperson från en export ur t2kbot eller Foundry VTT
    .file = En JSON-fil

command_character_list = Lista kampanjens rollpersoner

command_character_new = Skapa en rollperson från en rad med värden
    .name = Rollpersonens namn
    .stats = STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B
    .game = Annars kampanjens. I äldre spel är värdena tal: STR 7 AGL 5

command_character_sheet = Visa ett karaktärsblad
    .name = Vems; annars ditt eget
    .full = Med all utrustning, anteckningar och livshistoria
    .public = Visa det för alla, utan anteckningar

command_character_use = Välj vilken av dina rollpersoner du spelar i kampanjen
    .name = En av dina

command_correct = Ändra senaste attack eller explosion utan omslag: före Tillämpa, eller efteråt i spel via inlägg
    .target = Vem som egentligen träffades
    .cover = partial skyddar bål och ben; sparas för målet
    .cover_rating = Skyddets skyddsnivå
    .damage = Träffens slutliga skada
    .location = Var träffen tar
    .hit = Vilken träff, om inte den första; med target flyttas bara den
    .of = Vems resultat, om det finns flera mål
    .suppression = Om det kräver ett nedhållningsslag
    .successes = Som spelledare: hur många lyckade attacken räknas som
    .facing = Den sida av ett fordon som träffas

command_create = Skapa en rollperson, steg för steg eller slumpmässigt

command_create_archetype = Skapa en rollperson från en arketyp, steg för steg
    .name = Rollpersonens namn; du kan också ange det på slutet
    .npc = Som spelledare: skapa en SLP

command_create_lifepath = Lev en rollpersons liv, period för period, tills kriget bryter ut
    .name = Rollpersonens namn; du kan också ange det på slutet
    .npc = Som spelledare: skapa en SLP

command_create_random = Slumpa fram en hel rollperson i ett steg
    .method = Annars vilken som helst
    .name = Rollpersonens namn; annars väljer jag ett
    .npc = Som spelledare: skapa en SLP

command_create_resume = Fortsätt med rollpersonen du påbörjade

command_cuf = Slå för stridsvana (CUF) mot nedhållning
    .modifier = Steg upp eller ned, som +1
    .alone = Ingen ur enheten är inom synhåll, så ingen moraltärning
    .dice = Utan blad: CUF och moral, som B C
    .as = Vem som gör det; annars din egen rollperson
    .auto = Slå inget nu, men ange om dina slag ska slås utan att du tillfrågas

command_damage = Utsätt en rollperson eller gruppen för skada, stress, en kritisk skada, eld eller ett fall
    .damage = Skadepoäng
    .target = Namn med komma emellan, eller party; annars du
    .stress = Stresspoäng
    .injury = Till exempel Bad knee -1 mobility, eller Leak lethal stretch
    .location = Version 2.2: var träffen tog
    .fire = En elds intensitet, eller nästa slag för någon som brinner
    .fall = Fallhöjd i meter
    .jump = För ett kontrollerat hopp: antal lyckade på Rörlighet
    .rads = Poäng strålning, med ett slag för Tålighet för varje

command_dice = Slå vanliga tärningar och summera dem, som 2d6+2
    .expression = 2d6+2, d66, d100, 4d6kh3; 6x 2d3 upprepar, och komma skiljer flera slag åt
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_gear = Vapen, kroppsskydd, ammo och andra föremål

command_gear_add = Lägg till en hel lista med utrustning
    .items = Till exempel AKM, 4 magazines, 2 frag grenades, flak vest, 3 rations
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_ammo = Visa ett vapens patroner, eller lägg till och ta bort
    .weapon = Vilket; annars det i handen
    .mags = Nya fulla magasin; under 0 försvinner de tommaste
    .rounds = Nya lösa patroner, eller förlorade om under 0
    .loaded = Ange antalet patroner i vapnet
    .weight = För ett reservmagasin; 1/4 från början
    .refill = Fyll vapnet och dess magasin med de lösa patronerna
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_armor = Lägg till eller ändra kroppsskydd
    .name = Dess namn. Kroppsskydd ur ett paket har egna värden
    .rating = Skyddsnivå
    .locations = Vad det täcker: head, arms, torso, legs eller all
    .worn = false lägger det i ryggsäcken
    .rename = Dess nya namn
    .weight = Per styck, som 1 eller 1/4
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_give = Ge eller kopiera utrustning till en annan rollperson, eller till och från gruppens förråd
    .item = Vad
    .to = Namn med komma emellan, en grupp, party eller stash; annars du
    .from = Namn med komma emellan, en grupp, party eller stash; annars du
    .count = Hur många; annars alla, eller en var vid flera mottagare
    .mags = Ge bara så många av vapnets reservmagasin
    .copy = Gör en kopia och låt originalet vara kvar

command_gear_item = Lägg till eller ändra ett annat föremål
    .name = Dess namn
    .count = Hur många det finns, eller en ändring som +3 eller -1
    .weight = Per styck, som 1 eller 1/4
    .reliability = För ett verktyg som kan slitas ut
    .backpack = Det ligger i ryggsäcken
    .calibre = Gör det till lösa patroner i den här kalibern
    .rename = Dess nya namn
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_list = Lista en rollpersons utrustning, eller gruppens förråd
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_ready = Ta fram ett vapen
    .weapon = Vapnet
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_reload = Sätt i det fullaste reservmagasinet och spara det påbörjade
    .weapon = Vilket; annars det i handen
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_remove = Släng eller förbruka utrustning
    .item = Vad
    .count = Hur många; annars alla
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_repair = Återställ ett föremåls pålitlighet
    .item = Vilket; annars vapnet i handen
    .points = Hur många poäng; annars alla
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_unjam = Slå för vapnets färdighet för att rensa ett vapenstopp
    .weapon = Vilket; annars det i handen
    .roll = false rensar det utan slag
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_gear_weapon = Lägg till eller ändra ett vapen
    .name = Dess namn. Ett vapen ur ett paket har egna värden
    .rof = Eldhastighet: högsta antal ammotärningar
    .damage = Grundskada
    .crit = Skadan som gör en träff kritisk; 0 för aldrig
    .armor = Skyddsmodifierare; under 0 tränger igenom
    .mag = Patroner per magasin; 0 för att sluta räkna
    .spares = Ange antalet fulla reservmagasin
    .range = Dess korta räckvidd, i hexar
    .calibre = Till exempel 7.62x39, eller arrow
    .rename = Dess nya namn
    .class = Till exempel rifle, pistol, melee eller grenade
    .skill = Om inte den vanliga för klassen
    .blast = Sprängkraft
    .bonus = En specialitets bonus på alla slag med det
    .reliability = 5 från början
    .count = Hur många, för granater
    .weight = Per styck, som 1 eller 1/4
    .as = Vems utrustning: namn med komma emellan, en grupp, party, stash eller ett fordon; annars din

command_heal = Ta bort skada, stress eller en kritisk skada, eller slå för första hjälpen eller att ingjuta mod
    .damage = Skadepoäng
    .target = Namn med komma emellan, eller party; annars du
    .stress = Stresspoäng
    .injury = Skadan eller tillståndet som är över
    .aid = Slå för Vård på målet i stället
    .modifier = För aid eller rally: en modifierare som +1, eller värden
    .as = För aid eller rally: vem som hjälper
    .rally = Slå för Befälskap på ett mål som är oskadliggjort av stress
    .location = Version 2.2: var, om flera områden är skadade

command_help = Hur du slår och pressar, och allt annat
    .topic = Vad du vill läsa om

command_history = Kanalens tidigare slag, och allas tärningstur
    .player = Bara den här spelarens slag
    .show = Slagen, turen jämfört med det väntade, eller ett kalkylblad
    .everywhere = Alla kampanjens kanaler som du kan öppna (kräver Hantera server)

command_init = Sköt initiativet i den här kanalen

command_init_add = Lägg till en SLP, eller en grupp som agerar tillsammans
    .name = Till exempel Sniper eller Soldiers. En SLP med det namnet, här eller i ett paket, kopplas
    .count = Hur många gruppen består av
    .hidden = Dölj namnet och platsen i turordningen för spelarna
    .rating = Äldre spel: Novice, Experienced, Veteran, Elite eller Animal
    .initiative = Äldre spel, utan blad: initiativvärdet
    .modifier = Slumpvarianterna i v2.2: läggs till d10
    .agility = Äldre spel: den högre agerar först inom ett steg
    .coolness = Slump- och smidighetsvarianterna i v2.2: står emot panik
    .level = White Box: står emot panik och läggs till en SLP:s värde
    .side = White Box: en annan sida än Players och Enemies

command_init_back = Gå tillbaka en tur

command_init_conditions = Ange stridens ljus, väder och avstånd, för alla avståndsattacker
    .light = Dunkel ger −1, mörker −2 och rök −3
    .weather = Kraftigt regn, snö eller blåst ger −1
    .range = För den som inte väljer ett annat avstånd till sitt mål

command_init_deal = Börja runda 1; i fjärde utgåvan genom att ge alla ett kort
    .surprise = Fjärde utgåvan: vem som överraskar och tar kort 1
    .ambush = Fjärde utgåvan: vilka som lyckades med ett bakhåll: players, npcs eller namn med komma emellan
    .again = Fjärde utgåvan: dela ut nya kort mitt i striden och börja om rundan

command_init_end = Avsluta striden

command_init_hide = Dölj en SLP för spelarna
    .name = SLP:n eller gruppen

command_init_join = Gå med i striden
    .name = Din rollpersons namn
    .awareness = Fjärde utgåvan: med Stridsmedvetenhet drar du två kort och behåller ett
    .initiative = Äldre spel, utan blad: initiativvärdet
    .modifier = Slumpvarianterna i v2.2: läggs till d10
    .agility = Äldre spel: den högre agerar först inom ett steg
    .coolness = Slump- och smidighetsvarianterna i v2.2: står emot panik
    .level = White Box: står emot panik och läggs till en SLP:s värde
    .side = White Box: en annan sida än Players och Enemies

command_init_mark = Markera en stridande som liggande, nedhållen, i övervakning eller något annat
    .name = En stridande, en grupp eller en i en grupp
    .mark = Till exempel prone
    .rounds = Den upphör efter så många rundor
    .remove = Ta bort markeringen i stället

command_init_next = Lämna över turen
    .anyway = Även om en träff inte är tillämpad än

command_init_remove = Ta ut en stridande ur striden
    .name = En stridande, en grupp eller en i en grupp

command_init_reveal = Visa en dold SLP för spelarna
    .name = Den dolda SLP:n

command_init_show = Hämta ned tavlan längst ned i kanalen

command_init_start = Sätt upp en initiativtavla i den här kanalen
    .system = Annars kampanjens spel
    .second_action = v2.2: tillåt en andra handling i slumpvarianterna, eller höj gränsen i smidighetsvarianten
    .coolness = Slump- och smidighetsvarianterna i v2.2: vilket tal på bladet som står emot panik
    .secret = Fjärde utgåvan: spelarna ser bara sina egna kort tills varje tur kommer

command_init_swap = I fjärde utgåvan: be på din tur om att byta kort med någon som inte har agerat än
    .with = Vems kort du vill ha

command_init_wound = I ett äldre spel: ange en stridandes värsta sår, som sänker initiativet direkt
    .name = En stridande, en grupp eller en i en grupp
    .severity = Lätt ger −1, allvarligt −3 och kritiskt −5
    .mistake = Det här rättar ett fel, så även ett lindrigare sår gäller direkt

command_macro = Dina sparade slag

command_macro_delete = Radera ett av dina sparade slag
    .name = Makrot

command_macro_list = Dina sparade slag i den här kampanjen

command_macro_save = Spara ett slag under ett namn, som sedan fungerar i /roll och /odds
    .name = Dess namn, till exempel burst
    .dice = Slaget, som för /roll: B C +1 ammo:3

command_mydata = Vad botten har sparat om dig

command_mydata_erase = Radera dina slag, rollpersoner och makron för gott
    .confirm = Ordet erase. Utelämna det för att läsa vad som skulle försvinna
    .everywhere = På alla servrar och i alla DM, inte bara här

command_mydata_export = Ladda ned det botten har sparat om dig
    .everywhere = På alla servrar och i alla DM, inte bara här

command_npc = Spelledarens SLP:er

command_npc_add = Som spelledare: skapa SLP:er från en rad med värden eller från ett paket
    .name = Ett nytt namn, eller en SLP ur ett paket
    .stats = STR B AGL C, ranged combat C, cuf C
    .count = Hur många; de numreras
    .from = SLP:n som kopieras, om inte den med samma namn
    .game = Annars kampanjens

command_npc_list = Som spelledare: lista SLP:erna

command_npc_remove = Som spelledare: radera en SLP eller en numrerad omgång
    .name = Soldier 2, eller Soldier för alla

command_odds = Exakta odds för ett slag, med och utan pressning
    .dice = Slaget, som för /roll: B C +1 ammo:3, eller recon -1
    .share = Visa för alla; annars ser bara du det
    .as = Rollpersonen som skulle slå
    .with = Utrustningen som skulle användas

command_opposed = Slå mot någon. Du behöver fler lyckade, och bara du får pressa
    .dice = Ditt slag, som recon -1 eller B C
    .against = En rollperson, eller någon i striden
    .theirs = Motståndarens slag; annars samma färdighet
    .player = Spelaren du slår mot, i stället för ett namn
    .as = Vem som gör det; annars din egen rollperson
    .with = Utrustningen som slits

command_owb = Slag och rollpersoner för White Box

command_owb_ageing = Slå på nivå 4 eller 5 för att se om Smidighet sjunker
    .dexterity = Annars bladets
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_ammo = Se efter tre till fem eldstrider om ammunitionen är slut
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_attack = Slå en attack, och skadan om den träffar
    .ac = Målets stigande rustningsklass, om inget blad har den
    .bonus = Attackbonusen; annars bladets
    .damage = Till exempel 2d6+1; annars d6
    .modifier = Läggs till bonusen
    .naturals = Frivillig regel: 20 träffar alltid och 1 missar alltid
    .melee = Om du skjuter in i en närstrid: alla i den, med komma emellan
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det
    .target = Vem; målets blad ger rustningsklassen

command_owb_create = Skapa en rollperson för Twilight: 2000, steg för steg
    .name = Rollpersonens namn; du kan också ange det på slutet
    .npc = Som spelledare: skapa en SLP
    .level = 1 till 3, eller 4 med spelledarens lov; annars 1
    .abilities = 4d6-4 om du utelämnar det
    .play = Kroppspoäng slås med d6, d10 eller d20; annars traditional
    .individual_initiative = Frivillig regel: slå fram ett initiativvärde

command_owb_explosion = Slå 2d6+2 för en explosion eller fordonskanon, och offrets räddningsslag för halv skada
    .save = Talet att nå; annars bladets
    .helmet = +1 på räddningsslaget
    .modifier = Läggs till räddningsslaget
    .as = Offret; annars din egen rollperson
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det
    .target = Alla i explosionen, med komma emellan; var och en slår räddningsslag

command_owb_gut = Slå ett modprov för en desperat bedrift: en d6 under din nivå
    .level = Annars bladets
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_initiative = Slå fram ett värde för det frivilliga individuella initiativet
    .status = Reservister och inkallade halverar tärningen
    .class = Prickskyttar får +1; charmörer och förare −1
    .level = Annars bladets
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_melee = Avgör vem som träffas av eld in i en närstrid
    .names = Alla i den, vän som fiende, med komma emellan
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det
    .damage = Till exempel d6: slås för den som träffas

command_owb_panic = Slå för panik när någon fälls eller överraskas. I strid markeras hen som lamslagen på tavlan
    .as = En stridande eller ett blad; annars ditt eget, eller för spelledare den SLP som står på tur
    .level = Om ingen tavla och inget blad har den
    .allow_save = Frivillig regel: ett räddningsslag häver paniken
    .save = Talet för det räddningsslaget, om inget blad har det
    .by_initiative = Frivillig regel: slå mot individuellt initiativ
    .initiative = Aktuellt initiativ för det, om ingen tavla och inget blad har det
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_random = Slumpa fram en hel rollperson i ett steg
    .name = Rollpersonens namn; annars väljer jag ett
    .npc = Som spelledare: skapa en SLP
    .level = 1 till 3, eller 4 med spelledarens lov; annars 1
    .abilities = 4d6-4 om du utelämnar det
    .play = Kroppspoäng slås med d6, d10 eller d20; annars traditional
    .individual_initiative = Frivillig regel: slå fram ett initiativvärde

command_owb_save = Slå ett räddningsslag
    .save = Talet att nå; annars bladets
    .modifier = Till exempel en klassbonus mot det här hotet
    .against = Om det gäller att ta sig ur ett förstört fordon, eller moral
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_search = Leta efter dolda saker eller ett bakhåll
    .chance = På 6; 1 om inte spelledaren ökar den
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_vehicles = Slå fram startfordon: en d6 per tre rollpersoner
    .characters = Hur många de är; annars räknas gruppens blad
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_owb_xp = Slå fram gruppens erfarenhet efter ett uppdrag
    .mission = Det tilldelade uppdraget slutfördes: d6 × 50
    .side_missions = Hur många: d6 × 25 var
    .abilities = Hur många klassförmågor som förde det framåt: d6 × 10 var
    .opponents = Summan av deras angivna värden
    .vehicle = Från fordonsstrid med annan besättning, som tar en tredjedel
    .percent = En bonus för höga grundegenskaper; annars varje blads egen
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_pack = Dina egna vapen, SLP:er och tabeller

command_pack_show = Visa ett vapen, en SLP, en tabell eller en annan post, och varifrån den kommer
    .name = Posten

command_pack_edit = Som spelledare: för in bokens version av en post
    .name = Posten
    .roll = För en tabell: raden
    .kind = För en ny post: vad den är

command_pack_export = Som spelledare: spara huspaketet som en fil

command_pack_hide = Som spelledare: dölj en tabell för spelarna
    .table = Tabellen

command_pack_list = Lista kampanjens paket

command_pack_load = Som spelledare: läs in egna vapen, kroppsskydd, SLP:er och tabeller
    .file = En TOML-, CSV- eller Markdown-fil, eller en export från Foundry, på högst 2 MB
    .replace = Om den ersätter paketet med samma namn. Annars gör bara en senare version det
    .hidden = Dölj dess tabeller för spelarna

command_pack_remove = Som spelledare: ta bort ett paket. Bladen behåller det de har hämtat ur det
    .name = Paketet

command_pack_reveal = Som spelledare: låt spelarna slå på en dold tabell igen
    .table = Tabellen

command_pack_template = Hämta exempelpaket att fylla i

command_push = Pressa ditt senaste slag i den här kanalen

command_request = Som spelledare: be spelarna om ett slag
    .dice = Till exempel recon -1 # bland träden. I äldre spel: save, eller Observation average
    .who = Namn med komma emellan; annars alla
    .player = En spelare att fråga
    .with = Utrustningen som slits

command_roll = Slå dina tärningar, till exempel B C +1 ammo:3
    .dice = Värden eller en färdighet, och resten på samma rad: B C +1 ammo:3 # täckande eld, eller recon -1
    .ammo = Antal ammotärningar; 0 för ett enkelskott
    .modifier = Steg upp eller ned, som +1 eller -2
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det
    .as = Rollpersonen som slår
    .with = Utrustningen som slits

command_status = Gruppen i överblick, och vilka ni väntar på
    .public = Visa det för alla

command_table = Slå på en tabell ur ett av kampanjens paket
    .name = Tabellen
    .secret = För spelledare: bara du ser resultatet
    .modifier = Läggs till tärningarna

command_undo = Ångra ditt senaste slag eller din senaste ändring i kanalen; en spelledare ångrar vems som helst
    .player = Som spelledare: vems senaste ändring

command_v22 = Slag och rollpersoner för version 2.2

command_v22_check = Slå ett färdighetsslag
    .asset = En färdighet eller grundegenskap från ditt blad, eller summan av dem, som 11
    .difficulty = Värdet räknas ×4, ×2, ×1, ÷2 eller ÷4
    .attribute = Färdighetens grundegenskap, om bladet inte anger den
    .modifier = Läggs till värdet
    .direct_fire = 17 till 20 missar alltid
    .as = Vems blad; annars ditt eget
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_v22_create = Skapa en rollperson, period för period, tills kriget bryter ut
    .name = Rollpersonens namn; du kan också ange det på slutet
    .npc = Som spelledare: skapa en SLP
    .outbreak = När kriget bryter ut: en d10 efter varje period, bestämda perioder, eller ett slag först
    .terms = För metoden modern: perioder före kriget, som 4 eller 3-5

command_v22_equipment = Använd utrustningstärningar på en kategori
    .category = Vad du slår för
    .dice = Hur många som används på slaget; annars 1
    .as = Vems tärningar: party, eller en rollpersons
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_v22_initiative = Slå fram initiativvärde eller stridsvana för en ny rollperson
    .status = Milis, frivilliga och statliga agenter slår som inkallade
    .bonus = +1: elitförband, eller två perioder inom brott eller en och samma sorts polisarbete
    .support = −1: understöd, manskap i flygvapen eller flygtjänst, eller militär underrättelsetjänst
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_v22_panic = Slå för panik när någon fälls eller överraskas. I strid markeras hen som lamslagen på tavlan
    .as = En stridande eller ett blad; annars ditt eget, eller för spelledare den SLP som står på tur
    .initiative = Aktuellt initiativ, efter sår, om ingen tavla och inget blad har det
    .coolness = Eller aktuell stridsvana, för varianterna som använder den
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_v22_pool = Visa allas utrustningstärningar, eller ge några av dina till gruppen
    .give_military = Tärningar från militära perioder att ge
    .give_other = Andra tärningar att ge
    .as = Vem som ger; annars din egen rollperson
    .military_terms = Utan blad: räkna tärningarna för så många militära perioder
    .agent_terms = Utan blad: och så många som statlig agent

command_v22_random = Slumpa fram en hel rollperson i ett steg
    .name = Rollpersonens namn; annars väljer jag ett
    .npc = Som spelledare: skapa en SLP
    .outbreak = När kriget bryter ut: en d10 efter varje period, bestämda perioder, eller ett slag först
    .terms = För metoden modern: perioder före kriget, som 4 eller 3-5

command_v22_vehicles = Slå fram startfordon enligt boken: en d6 per tre rollpersoner
    .characters = Hur många de är; annars räknas gruppens blad
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_v22_wounds = Som spelledare: ange ur din bok hur mycket skada som ger varje sår
    .slight = Över så många procent av ett områdes skadekapacitet; 0 är all skada
    .serious = Över så många procent, till exempel 100
    .critical = Över så många procent, till exempel 200

command_v22_war = Slå för när kriget bryter ut
    .outbreak = När kriget bryter ut: en d10 efter varje period, bestämda perioder, eller ett slag först
    .terms = För metoden modern: perioder före kriget, som 4 eller 3-5
    .after_term = För metoden classic: slå bara för den här perioden
    .title = Vad slaget gäller
    .visibility = secret: bara du ser det. blind: bara en spelledare ser det

command_map = Stridens karta

command_map_new = Ge striden en karta: tom, en genererad scen eller en sparad
    .scene = field, forest road, village, ruins eller en sparad karta; annars tom
    .size = Kolumner gånger rader, högst 52x40; annars 20x14
    .seed = Samma tal ger samma scen igen
    .distance = Hur många hexar ifrån varandra sidorna börjar

command_map_paint = Måla terräng, väggar, kullar eller rök
    .hexes = Till exempel G7, linjen C4-F4, området C4:F8 eller all
    .terrain = Till exempel forest, wall, smoke eller clear
    .side = För en vägg eller dörr; annars längs en linje eller runt ett område

command_map_place = Placera stridande på kartan
    .name = En stridande, en grupp, party eller namn med komma emellan
    .at = En hex, flera för en grupp, eller off

command_map_remove = Ta bort kartan; striden fortsätter utan den

command_map_save = Spara kartan i huspaketet för att använda den igen
    .name = Vad den ska heta

command_map_show = Hela kartan med positioner och avstånd, bara för dig

command_move = Förflytta dig på stridskartan
    .to = En hex, en riktning, cover, toward någon eller away from någon
    .roll = Slå för Rörlighet direkt, om det skulle ta dig längre
    .successes = Antal lyckade på ett Rörlighetsslag som du slog själv
    .as = Vem som flyttar, eller en hel grupp; annars den av dina som står på tur

command_vehicle = Gruppens fordon, och fiendens

command_vehicle_add = Lägg till ett fordon ur ett paket eller med värden; utan alternativ väljer du eller slår fram ett
    .name = Ett fordon ur ett paket, eller vad det ska heta
    .model = Paketets fordon, om det ska ha ett annat namn
    .figures = Till exempel: armor 1, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6
    .weapons = De som är monterade på det, med komma emellan, eller none
    .enemy = Som spelledare: bara spelledare ser dess värden och använder det

command_vehicle_show = Ett fordonsblad, med knappar för att stiga in, byta plats och tanka
    .name = Annars det du sitter i, eller gruppens enda

command_vehicle_board = Stig in i ett fordon, eller byt plats
    .name = Annars det du sitter i, eller gruppens enda
    .seat = Annars den första lediga av förare, skytt och passagerare
    .exposed = Om du lutar dig ut och därför kan träffas direkt
    .as = En rollperson, en grupp, party eller namn med komma emellan

command_vehicle_leave = Stig ur ett fordon
    .as = En rollperson, en grupp, party eller namn med komma emellan

command_vehicle_drive = Kör i en strid utan karta, eller slå för att få loss ett fordon som sitter fast
    .as = Föraren, om det inte är din rollperson

command_vehicle_fuel = Fyll på bränsle i ett fordons tank, eller tappa ur
    .liters = 20, -5, =40 eller full; annars från lasten och förrådet
    .name = Annars det du sitter i, eller gruppens enda

command_vehicle_edit = Ändra ett fordons värden eller skick
    .name = Annars det du sitter i, eller gruppens enda
    .figures = De som ändras, till exempel: armor 4/3/2, trailer, no radio
    .weapons = Alla som ska vara monterade, ur lasten eller ett paket, eller none
    .outside = Lasten som fraktas utanpå, med komma emellan, eller none
    .reliability = Vad det har nu
    .facing = Åt vilket håll det är vänt på kartan
    .stuck = Om det sitter fast
    .wrecked = Om det är ett vrak
    .alcohol = Om motorn är ombyggd för alkohol
    .hidden = Som spelledare: sätter in ett tomt fordon i striden, dolt eller synligt
    .enemy = Som spelledare: false lämnar över det till gruppen
    .rename = Dess nya namn

command_vehicle_repair = Slå för Teknik för att laga ett fordon, bygga om det för alkohol eller slakta ett vrak
    .name = Annars det du sitter i, eller gruppens enda
    .job = Annars den mest brådskande reparationen
    .modifier = Till exempel +1 eller -2
    .with = Verktygen, som slits av en pressning
    .as = Mekanikern, om det inte är din rollperson

command_vehicle_remove = Ta bort ett fordon och dess last
    .name = Fordonet
