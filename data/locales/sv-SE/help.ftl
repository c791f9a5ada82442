help_campaigns_title = Kampanjer
help_campaigns =
    En server har en kampanj utan att något ställs in. Alla med Hantera server är dess spelledare.

    `/campaign referee` utser fler
    `/campaign rules` visar och ändrar alternativen
    `/campaign settings` ställer in 🔄, oddsen under slag och startpaketet
    `/campaign create` och sedan `use` ger en kanal en egen kampanj
    `/campaign check` hittar behörigheter som saknas
    `/campaign export`, `import` och `erase` gäller hela kampanjen

    En spelledare kan pressa, behålla eller svara åt en frånvarande spelare, och läser blinda slag.

help_characters_title = Rollpersoner
help_characters =
    `/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B`

    Sedan `/roll recon -1`, `/roll str` eller `/roll cuf`. Kostnaden för en pressning förs in på bladet.

    `/character edit` tar samma ord, och dessutom:
    `xp +2`, `damage 0`, `rads 1`
    `specialty Sniper`, `remove Sniper`
    `injury Bad knee -1 mobility`
    `note Owes Kim a favor`

    `/character sheet` visar bladet, `import` läser en export från Foundry och `/undo` ångrar din senaste ändring.

help_combat_title = En eldstrid
help_combat =
    I strid trycker du **Attackera** på tavlan, väljer ett mål och trycker **Skjut**. **Igen** upprepar det, och **Mer…** har resten.
    Eller skriv `/attack target:Guard ammo:3 range:medium`, och `/act` för resten.
    Pressa, behåll eller använd dina sexor. Målets spelare eller en spelledare trycker **Tillämpa**.
    Inget blad? Lägg till `dice:B C damage:2 crit:3`.

    `/correct` ändrar ett resultat innan dess, och `/undo` efteråt.
    `/blast power:C center:Guard one:Kim`
    `/cuf` mot nedhållning; `auto:true` slår åt dig
    `/opposed`, `/assist`, `/request`
    `/damage`, `/heal`, `/time`
    `/status` visar gruppen och vilka ni väntar på
    `/map new` lägger till en stridskarta

help_creation_title = Skapa en rollperson
help_creation =
    `/create archetype` är det snabba sättet.
    `/create lifepath` går period för period tills kriget bryter ut.
    `/create random` skapar en hel rollperson direkt; `npc:true` för spelledare.

    Tärningarna slås när du trycker 🎲, och står fast. **Tillbaka** ångrar val fram till det senaste slaget. Varje steg sparas, och `/create resume` fortsätter därifrån.

    Tabellerna är våra egna, om inte en spelledare har fört in bokens. Varje tärning visas, så du kan slå upp den.

help_dice_title = Vanliga tärningar
help_dice =
    `/dice 2d6+2`, `d66`, `d100`, `2d3`
    `/dice 4d6kh3` behåller de tre högsta; även `kl`, `dh`, `dl`
    `/dice (2d6+3)*2`, `3d6/2`
    `/dice d6!` exploderar, `4d6r1` slår om
    `/dice 6d6>=5` räknar, `4dF`
    `/dice 6x 2d6` upprepar
    `/dice d20+5, 2d8` ger två summor
    `/dice d100 secret # loot`, eller `blind`

    Högst { $dice } tärningar och { $totals } summor.

help_gear_title = Utrustning
help_gear =
    `/gear add items:AKM, 4 magazines, flak vest, 3 rations`
    `/roll ranged combat ammo:2` förbrukar nu vapnets patroner.

    `/gear ready`, `reload`, `unjam`, `repair`
    Med värden ur din bok:
    `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`
    `/gear armor name:Vest rating:1 locations:torso`

    `/gear item name:Rations count:-1`
    `/gear give item:Rope to:Kim`
    `/gear list as:stash` är gruppens förråd

    `/roll tech with:Tool kit` lägger en pressnings slitage på annan utrustning.

help_history_title = Historik och tärningstur
help_history =
    `/history` bläddrar bland kanalens slag, bara för dig.
    `player:` väljer en spelares
    `show:luck` jämför allas tärningar med det väntade
    `show:csv` exporterar ett kalkylblad
    `everywhere:true` tar med alla kanaler, med Hantera server

    Hemliga slag räknas bara för den som slog, och blinda bara för spelledare.

    `/mydata` exporterar eller raderar dina egna data.

help_initiative_title = Initiativ
help_initiative =
    `/init start` sätter upp tavlan. Spelarna trycker **Gå med**.
    `/init add name:Soldiers count:4` sätter SLP:er på ett kort; `hidden:true` eller `/init hide` döljer dem.
    {""}**Dela ut** startar runda 1. **Nästa** lämnar över turen, och **Tillbaka** ångrar det.

    `/init mark name:Sniper mark:prone`
    `/init swap with:Sniper` på din tur
    `/init deal surprise:Sniper`, `ambush:players` eller `again:true`
    `/init conditions light:dim`
    `/init show` hämtar ned tavlan
    `/init end` när det är över

    `/init start system:` kör version 2.2 eller White Box.

help_macros_title = Sparade slag
help_macros =
    `/macro save name:burst dice:B C ammo:3`
    `/roll burst` slår det
    `/roll burst -1 ammo:2` lägger till en modifierare och ändrar ammotärningarna
    `/odds burst`
    `/macro list`, `/macro delete`

    Dina makron är bara dina, högst { $limit } i varje kampanj.

help_odds_title = Ska jag pressa?
help_odds =
    Raden under ett slag ger exakta odds för att pressa just de tärningarna.

    `/odds B C +1 ammo:3` innan du slår
    `/odds recon -1` från ditt blad
    `share:true` visar för alla

    Diagrammet visar vad varje modifierare och ammotärning ger. En spelledare döljer raden med `/campaign settings odds:false`.

help_owb_title = Operation White Box
help_owb =
    `/owb attack target:Guard`, eller `ac:12 bonus:2 damage:d6+1`
    `/owb save save:14`, `explosion`, `gut`, `panic`, `melee`
    `/owb search`, `ammo`, `xp`, `ageing`, `vehicles`

    `/init start system:white box` slår per sida varje runda; `white box individual` använder värden från `/owb initiative`. `/undo` häver en felaktig panik.

    `/owb create` eller `random` skapar en rollperson, och slagen läser sedan bladet. För en du redan har:
    `/character new name:Kim stats:Str 14 Dex 10, class Sniper, level 2, hp 9, save 14 game:white box`
    `/damage`, `/heal`, `/status`, `/request`, `/gear` och `/xp` använder det också.

help_packs_title = Paket
help_packs =
    Botten har inga tabeller ur böckerna. Startpaketet har våra egna vapen, SLP:er och tabeller.

    `/pack show` visar valfri post.
    `/pack edit` för in bokens version i huspaketet, och `/pack export` sparar det som en fil.
    `/pack load` läser en TOML-fil, ett kalkylblad eller en export från Foundry. `/pack template` ger filer att fylla i.
    `/table` slår på en tabell ur ett paket.

help_notation_title = Skriva ett slag
help_notation =
    Valfri ordning, stora eller små bokstäver.
    {""}**Tärningar** `B C`, `bc`, `d10 d8`, `2d8`, `B`
    {""}**Modifierare** `+1 -2` läggs ihop
    {""}**Ammotärningar** `ammo:3`, `3a`; `ammo:0` är ett enkelskott
    {""}**Vad en pressning kostar** `str`, `agl`, `int`, `emp`, eller `gear` för ett verktyg
    {""}**Träffområde** `loc`
    {""}**Vem som ser det** `secret` för dig, `blind` för en spelledare
    {""}**Rubrik** `# covering fire`, sist

help_pushing_title = Att pressa
help_pushing =
    Tryck **Pressa**, reagera med 🔄 eller skriv `/push`. **Behåll** avslutar slaget.

    En pressning slår om alla 2 till 5, en gång. Sedan kostar varje etta på en bastärning 1 skada (STR, AGL), 1 stress (INT, EMP) eller 1 pålitlighet från utrustningen som användes. Varje etta på en ammotärning kostar vapnet 1 pålitlighet.

    Två ettor på ett pressat skott ger **vapenstopp**.

help_v22_title = Version 2.2
help_v22 =
    `/v22 check asset:11 difficulty:average`, eller en färdighet från ditt blad
    `/v22 create` eller `random` skapar en rollperson. För en du redan har:
    `/character new name:Kim stats:STR 7 AGL 5, Small Arms (STR) 4, initiative 5 game:v2.2`

    `/init start system:v2.2`, eller en av varianterna
    `/init join`; utan blad, lägg till `initiative:4`
    `/init add name:Guards count:3 rating:Veteran`
    `/damage damage:6 location:chest`, eller `/init wound name:Kim severity:serious`
    `/v22 panic as:Kim`
    `/undo` ångrar ett felaktigt sår eller en panik.
    `/heal`, `/status`, `/request`, `/gear` och `/xp` använder också bladet.

    `/v22 initiative` och `war` slår för en rollperson på papper.
    `/v22 pool`, `equipment` och `vehicles` utrustar gruppen.

help_start_title = Slå och pressa
help_start =
    `/roll B C` grundegenskap B, färdighet C
    `/roll B C +1` med en modifierare
    `/roll B C +1 ammo:3` en eldskur
    `/roll B # sneak` otränad, med rubrik

    A är d12, B d10, C d8, D d6. 6 eller mer är ett lyckat, 10 eller mer är två.

    {""}**Pressa** slår om alla 2 till 5 en gång, och sedan kostar varje etta. Tryck på knappen, reagera med 🔄 eller skriv `/push`, nu eller nästa vecka.

help_footer = Ett inofficiellt fanverktyg.
help_menu_tasks = Vad vill du göra?
help_menu_topics = Slå upp ett ämne

help_task_roll_title = Slå ett första slag
help_task_roll =
    1. Tryck `/roll` och skriv dina två värden, som `B C`. Med en rollperson skriver du färdigheten: `recon`.
    2. Lägg till `+1` eller `-2` för en modifierare, och `ammo:3` för en eldskur.
    3. 6 eller mer är ett lyckat. Behöver du fler trycker du **Pressa**. Efter en pressning kostar varje etta.

help_task_character_title = Skaffa en beväpnad rollperson
help_task_character =
    `/create random` skapar en direkt, med laddat vapen.
    `/create archetype` låter dig välja.

    Har du en på papper? Skriv in den med `/character new`. Tryck sedan `/gear add` och lista utrustningen: `AKM, 4 magazines, flak vest`.

help_task_enemies_title = Lägg till fiender
help_task_enemies =
    I strid trycker en spelledare `/init add`, väljer `Marauder`, `Soldier`, `Sniper` eller någon annan och anger `count`. De kommer beväpnade.

    `/npc add` skapar några i förväg, eller med dina egna värden.
    `/gear add` med `as:Marauder` utrustar hela gruppen.

help_task_fight_title = Led en första strid
help_task_fight =
    1. `/init start` sätter upp tavlan. Spelarna trycker **Gå med**.
    2. En spelledare lägger till fiender med `/init add` och trycker **Dela ut**.
    3. På din tur trycker du `/attack` och väljer `target`. Lägg till `ammo:3` för en eldskur.
    4. Pressa eller behåll. Målets spelare eller en spelledare trycker **Tillämpa** och sedan **Nästa**.
    5. `/init end` när det är över.

help_task_cover_title = Använd skydd
help_task_cover =
    Ange målets skydd i `/attack`: `cover:partial cover_rating:2`. Botten minns det för det målet.

    Partiellt skydd täcker bål och ben. Heltäckande skydd täcker allt och ger skyttar −3.

    För att lägga dig ned trycker du `/init mark` och väljer `prone`.

help_task_first_aid_title = Ge första hjälpen
help_task_first_aid =
    Tryck `/heal`, välj `target` och ange `aid:true`. Du slår för Vård.

    Ett lyckat slag får en fallen på benen igen, eller bromsar en dödlig skada ett steg.

    `/time` begär dödsslagen när det är dags. `/status` visar vilka som är skadade.

help_task_reload_title = Ladda om eller rensa vapenstopp
help_task_reload =
    `/gear reload` sätter i ditt fullaste magasin, eller annars lösa patroner.
    `/gear unjam` slår för att rensa ett vapenstopp.
    `/gear ready` byter vapen.

    `/gear add` tar `2 magazines` eller `60 rounds`. `/gear ammo` med `refill:true` fyller dina magasin med lösa patroner.

help_task_loot_title = Ta byte och dela utrustning
help_task_loot =
    `/loot` listar vad de fallna bar på. Välj vad du tar, eller tryck **Allt i förrådet**.

    `/gear list` med `as:stash` visar den gemensamma utrustningen.
    `/gear give` ger med `to` något till en rollperson, förrådet (`stash`) eller hela gruppen (`party`).

help_task_xp_title = Ge och använd erfarenhet
help_task_xp =
    Efter ett spelmöte trycker en spelledare `/xp award`. Varje spelare väljer det som stämmer, och spelledaren bekräftar.

    `/xp spend` köper ett steg i en färdighet för 5, 10, 15 eller 20 EP, eller en specialitet för 10.

help_task_book_title = För in bokens värden
help_task_book =
    Botten börjar med egna värden, märkta *start*. De är inte bokens.

    `/pack show` visar valfri post. En spelledare trycker **Ändra** på den, eller `/pack edit`, och skriver in bokens version en gång. Botten erbjuder sig att uppdatera bladen.

    `/campaign settings` stänger av startpaketet.
