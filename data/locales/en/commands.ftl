# What Discord's picker says of each command, with an attribute for each option. Each takes at most 100 characters.

command_assist = Add +1 to someone's next roll in this channel
    .target = The character you help
    .player = The player you help, if they have no sheet
    .as = Who does it; your own character if you leave it out

command_act = Aim, take cover, go prone or take another action in a fight
    .action = What you do
    .rating = For cover: its armor rating
    .as = Who acts, or a whole group; whoever of yours is up if you leave it out
    .direction = For overwatch on a map; toward the nearest enemy if you leave it out

command_attack = Attack with your sheet's weapon, or with typed dice and figures
    .weapon = The readied one if you leave it out, or unarmed
    .target = Someone in the fight, a character, a hex of the map, or any name
    .ammo = How many ammo dice
    .modifier = Any further steps, such as +1
    .range = Known from the map; otherwise remembered for the target, and short at first
    .aim = In a fight, known from your actions; otherwise remembered for the target
    .cover = Partial shields torso and legs; remembered for the target
    .cover_rating = The cover's armor rating
    .situation = Such as moving, dim, forest, high ground
    .called = Pick the location, at -2
    .second = Who takes extra hits, if not the target
    .as = The attacker, or a group to attack as one
    .group = The rest of the group joins in, at +1 each up to +3
    .block = Close combat: say now whether the target blocks
    .kill = A killing blow on an incapacitated target
    .dice = With no sheet: the ratings, such as B C
    .damage = With no sheet: the weapon's base damage
    .crit = With no sheet: its crit threshold
    .armor = With no sheet: its armor modifier
    .class = With no sheet: its class, such as pistol or melee
    .target_armor = For a target with no sheet: the armor that it wears

command_blast = An explosion: name who is at each distance
    .power = The last explosive thrown here if you leave it out
    .center = Who is in its hex: names with commas
    .one = Who is one hex away
    .two = Who is two hexes away
    .three = Who is three hexes away
    .cover = For all outside the center; otherwise each one's own
    .cover_rating = The cover's armor rating
    .at = For a referee: its hex on the map, in place of names

command_campaign = This channel's campaign: its rules, referees and data

command_campaign_check = Which permissions the bot lacks here, and what that stops

command_campaign_create = Make another campaign in this server (takes Manage Server)
    .name = Its name

command_campaign_erase = Erase this channel's campaign for good (takes Manage Server)
    .confirm = The campaign's name. Leave it out to read what would go

command_campaign_export = Download this channel's campaign as a file (takes Manage Server)
    .history = Past rolls go in too, unless you say False

command_campaign_import = Fill this channel's campaign from an exported one (takes Manage Server)
    .file = A file from /campaign export
    .confirm = This campaign's name, if what it holds is to be replaced
    .history = The file's past rolls come too, unless you say False

command_campaign_morale = Set the unit's morale, which joins the players' CUF rolls
    .rating = Its rating

command_campaign_referee = Name a user or a role as referee of this campaign (takes Manage Server)
    .user = A person
    .role = Everyone with this role
    .remove = Take the title away instead

command_campaign_rules = Show the rule options, or as a referee, change them
    .preset = Set all at once: standard is the released game, primer a combat primer, alpha the 2020 playtest
    .option = The option to read about or change
    .value = Its new value

command_campaign_settings = Show the bot's settings here, or as a referee, change them
    .reaction = Offer the 🔄 reaction under each pushable roll
    .odds = Show the odds of a push under each pushable roll
    .starter = Our own gear, NPCs and tables: all, gear (no tables) or off
    .actions = Count slow and fast actions in fights, and take the aim from them
    .pace = live, or post to apply results and roll checks without waiting for anyone
    .remind = Ping whoever is waited for, once, after so many hours; 0 for never
    .language = The language of public messages; private ones follow your Discord

command_campaign_show = This channel's campaign, its referees and its rules

command_campaign_use = Play a campaign in this channel and its threads (takes Manage Server)
    .name = The campaign

command_character = Character sheets

command_character_assign = As a referee, hand a character or an NPC to a player
    .name = The character
    .user = Its new player

command_character_delete = Delete a character
    .name = The character

command_character_edit = Change a sheet: recon B, xp +2, specialty Sniper, injury Bad knee -1 mobility
    .stats = recon B, xp +2, damage 0, specialty Sniper, remove Bad knee, note Owes Kim
    .name = Whose; your own if you leave it out
    .rename = A new name

command_character_export = Download a character as a file that import reads back
    .name = Whose; your own if you leave it out

command_character_import = Read a character from a t2kbot or Foundry VTT export
    .file = A JSON file

command_character_list = List this campaign's player characters

command_character_new = Make a character from one line of ratings
    .name = The character's name
    .stats = STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B
    .game = The campaign's if you leave it out. An older game's stats are numbers: STR 7 AGL 5

command_character_sheet = Show a character's sheet
    .name = Whose; your own if you leave it out
    .full = With all its gear, notes and life story
    .public = Post it for the table to see, without its notes

command_character_use = Choose which of your characters you play in this campaign
    .name = One of yours

command_correct = Change the latest attack or blast without rolling again: before Apply, or by post, afterwards
    .target = Who was really hit
    .cover = Partial shields torso and legs; remembered for the target
    .cover_rating = The cover's armor rating
    .damage = The hit's final damage
    .location = Where the hit lands
    .hit = Which hit, if not the first; with target, only that hit moves
    .of = Whose result, if there are several targets
    .suppression = Whether it calls for a suppression check
    .successes = As a referee: the successes that the attack counts as
    .facing = The side of a vehicle that the hit meets

command_create = Create a character, step by step or at random

command_create_archetype = Make a character from an archetype, step by step
    .name = The character's name; you can also give it at the end
    .npc = As a referee, make an NPC

command_create_lifepath = Live out a character's life, term by term, until the war breaks out
    .name = The character's name; you can also give it at the end
    .npc = As a referee, make an NPC

command_create_random = Make a whole character at random, in one step
    .method = Either one if you leave it out
    .name = The character's name; I pick one if you leave it out
    .npc = As a referee, make an NPC

command_create_resume = Go on with the character that you began

command_cuf = Roll coolness under fire against suppression
    .modifier = Steps up or down, such as +1
    .alone = No one of the unit is in sight, so no morale die
    .dice = With no sheet: CUF and morale, such as B C
    .as = Who does it; your own character if you leave it out
    .auto = Roll nothing now, but say whether to roll your checks without asking

command_damage = Give damage, stress, an injury, a fire or a fall to a character or the party
    .damage = Points of damage
    .target = Names with commas, or party; you if you leave it out
    .stress = Points of stress
    .injury = Such as Bad knee -1 mobility, or Leak lethal stretch
    .location = Version 2.2: where the hit landed
    .fire = A fire's intensity, or the next roll for someone who burns
    .fall = The meters of a fall
    .jump = For a controlled jump: the successes on Mobility
    .rads = Rads gained, each with its Stamina roll

command_dice = Roll ordinary dice and add them up, such as 2d6+2
    .expression = 2d6+2, d66, d100, 4d6kh3; 6x 2d3 repeats, and commas part several rolls
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_gear = Weapons, armor, ammo and other items

command_gear_add = Add a whole list of gear
    .items = Such as AKM, 4 magazines, 2 frag grenades, flak vest, 3 rations
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_ammo = Show a weapon's rounds, or add and remove some
    .weapon = Which; the readied one if you leave it out
    .mags = Full magazines gained; below 0, the emptiest are lost
    .rounds = Loose rounds gained, or below 0, lost
    .loaded = Set the rounds that are in the weapon
    .weight = Of one spare magazine; 1/4 at first
    .refill = Fill the weapon and its magazines from the loose rounds carried
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_armor = Add armor, or change it
    .name = Its name. A pack's armor brings its own figures
    .rating = Armor level
    .locations = What it covers: head, arms, torso, legs, or all
    .worn = false puts it in the backpack
    .rename = Its new name
    .weight = Of one, such as 1 or 1/4
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_give = Give or copy gear to another character, or to and from the party's stash
    .item = What
    .to = Names with commas, a group, party or stash; you if you leave it out
    .from = Names with commas, a group, party or stash; you if you leave it out
    .count = How many; if you leave it out, all, or one each for several receivers
    .mags = Give only so many of this weapon's spare magazines
    .copy = Make a copy, and leave the original

command_gear_item = Add any other item, or change one
    .name = Its name
    .count = How many there are, or a change such as +3 or -1
    .weight = Of one, such as 1 or 1/4
    .reliability = For a tool that can wear out
    .backpack = It is in the backpack
    .calibre = Makes it loose ammunition of this calibre
    .rename = Its new name
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_list = List a character's gear, or the party's stash
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_ready = Take a weapon in hand
    .weapon = The weapon
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_reload = Load the fullest spare magazine, and keep the part-used one
    .weapon = Which; the readied one if you leave it out
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_remove = Drop or use up gear
    .item = What
    .count = How many; all if you leave it out
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_repair = Restore an item's reliability
    .item = Which; the readied weapon if you leave it out
    .points = How many points; all if you leave it out
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_unjam = Roll the weapon's skill to clear a jam
    .weapon = Which; the readied one if you leave it out
    .roll = false clears it with no roll
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_gear_weapon = Add a weapon, or change one
    .name = Its name. A pack's weapon brings its own figures
    .rof = Rate of fire: the most ammo dice
    .damage = Base damage
    .crit = The damage that makes a hit critical; 0 for never
    .armor = Armor modifier; below 0 pierces
    .mag = Rounds in a magazine; 0 to stop counting
    .spares = Set its full spare magazines
    .range = Its short range, in hexes
    .calibre = Such as 7.62x39, or arrow
    .rename = Its new name
    .class = Such as rifle, pistol, melee or grenade
    .skill = If not the usual one for its class
    .blast = Blast power
    .bonus = A specialty's bonus to every roll with it
    .reliability = 5 at first
    .count = How many, for grenades
    .weight = Of one, such as 1 or 1/4
    .as = Whose gear: names with commas, a group, party, stash or a vehicle; yours if you leave it out

command_heal = Take off damage, stress or an injury, or roll first aid or a rally
    .damage = Points of damage
    .target = Names with commas, or party; you if you leave it out
    .stress = Points of stress
    .injury = The injury or condition that is over
    .aid = Roll your Medical Aid on the target instead
    .modifier = For aid or a rally: a modifier such as +1, or ratings
    .as = For aid or a rally: who helps
    .rally = Roll your Command on a target who is incapacitated by stress
    .location = Version 2.2: where, if more than one is hurt

command_help = How to roll and push, and everything else
    .topic = What to read about

command_history = This channel's past rolls, and everyone's luck
    .player = Only this player's rolls
    .show = The rolls, luck against expectation, or a spreadsheet
    .everywhere = All of this campaign's channels that you can open (takes Manage Server)

command_init = Run initiative in this channel

command_init_add = Add an NPC, or a group of them that acts together
    .name = Such as Sniper, or Soldiers. An NPC of that name, or a pack's, is linked
    .count = How many are in the group
    .hidden = Keep the name and the place in the order from the players
    .rating = Older games: Novice, Experienced, Veteran, Elite or Animal
    .initiative = Older games, with no sheet: the initiative rating
    .modifier = v2.2's random variants: added to the d10
    .agility = Older games: the higher acts first within a step
    .coolness = v2.2's random and agility variants: resists panic
    .level = White Box: resists panic, and adds to an NPC's rating
    .side = White Box: a side other than Players and Enemies

command_init_back = Go back one turn

command_init_conditions = Set the fight's light, weather and range, for every ranged attack
    .light = Dim gives −1, darkness −2 and smoke −3
    .weather = Heavy rain, snow or wind give −1
    .range = For anyone who picks no other range for their target

command_init_deal = Begin round 1; in the fourth edition, by dealing everyone a card
    .surprise = Fourth edition: who attacks by surprise, and takes card 1
    .ambush = Fourth edition: who won an ambush: players, npcs, or names with commas
    .again = Fourth edition: deal afresh in mid-fight, and start this round over

command_init_end = End the fight

command_init_hide = Take an NPC out of the players' sight
    .name = The NPC or group

command_init_join = Join the fight
    .name = Your character's name
    .awareness = Fourth edition: with Combat Awareness, draw two cards and keep one
    .initiative = Older games, with no sheet: the initiative rating
    .modifier = v2.2's random variants: added to the d10
    .agility = Older games: the higher acts first within a step
    .coolness = v2.2's random and agility variants: resists panic
    .level = White Box: resists panic, and adds to an NPC's rating
    .side = White Box: a side other than Players and Enemies

command_init_mark = Mark a combatant as prone, suppressed, on overwatch or anything else
    .name = A combatant, a group, or one of a group
    .mark = Such as prone
    .rounds = It ends after this many rounds
    .remove = Take the mark off instead

command_init_next = Pass the turn
    .anyway = Even if a hit is not applied yet

command_init_remove = Take a combatant out of the fight
    .name = A combatant, a group, or one of a group

command_init_reveal = Show a hidden NPC to the players
    .name = The hidden NPC

command_init_show = Bring the board back to the bottom of the channel

command_init_start = Post an initiative board in this channel
    .system = The campaign's game if you leave it out
    .second_action = v2.2: allow one in the random variants, or raise its mark in the agility one
    .coolness = v2.2's random and agility variants: which number on a sheet resists panic
    .secret = Fourth edition: players see only their own cards until each turn comes

command_init_swap = In the fourth edition, on your turn, ask to exchange cards with someone who has yet to act
    .with = Whose card you want

command_init_wound = In an older game, set a combatant's worst wound, which lowers their initiative at once
    .name = A combatant, a group, or one of a group
    .severity = Slight is −1, serious −3 and critical −5
    .mistake = This puts a wrong entry right, so a lesser wound counts at once too

command_macro = Your saved rolls

command_macro_delete = Delete one of your saved rolls
    .name = The macro

command_macro_list = Your saved rolls in this campaign

command_macro_save = Save a roll under a name, which /roll and /odds then take
    .name = Its name, such as burst
    .dice = The roll, as for /roll: B C +1 ammo:3

command_mydata = What the bot holds about you

command_mydata_erase = Erase your rolls, characters and macros for good
    .confirm = The word erase. Leave it out to read what would go
    .everywhere = In every server and DM, and not only here

command_mydata_export = Download what the bot holds about you
    .everywhere = In every server and DM, and not only here

command_npc = The referee's NPCs

command_npc_add = As a referee, make NPCs from a line of ratings or from a pack
    .name = A new name, or a pack's NPC
    .stats = STR B AGL C, ranged combat C, cuf C
    .count = How many; they are numbered
    .from = The NPC to copy, if not the one of that name
    .game = The campaign's if you leave it out

command_npc_list = As a referee, list the NPCs

command_npc_remove = As a referee, delete an NPC or a numbered batch
    .name = Soldier 2, or Soldier for them all

command_odds = The exact odds of a roll, with and without a push
    .dice = The roll, as for /roll: B C +1 ammo:3, or recon -1
    .share = Show the table; otherwise only you see it
    .as = The character who would roll
    .with = The gear that they would use

command_opposed = Roll against someone. You need more successes, and only you may push
    .dice = Your roll, such as recon -1, or B C
    .against = A character, or someone in the fight
    .theirs = Their roll; the same skill if you leave it out
    .player = The player to roll against, in place of a name
    .as = Who does it; your own character if you leave it out
    .with = The gear that takes the wear

command_owb = White Box rolls and characters

command_owb_ageing = On reaching level 4 or 5, check for a loss of Dexterity
    .dexterity = The sheet's if you leave it out
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_ammo = After three to five firefights, see whether you are out of ammunition
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_attack = Roll an attack, and its damage if it hits
    .ac = The target's ascending armor class, if no sheet has it
    .bonus = The attack bonus; the sheet's if you leave it out
    .damage = Such as 2d6+1; d6 if you leave it out
    .modifier = Added to the bonus
    .naturals = Optional rule: a 20 always hits, and a 1 always misses
    .melee = If firing into one: everyone in it, with commas
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does
    .target = Whom; their sheet gives the armor class

command_owb_create = Make a character for Twilight: 2000, step by step
    .name = The character's name; you can also give it at the end
    .npc = As a referee, make an NPC
    .level = 1 to 3, or 4 with the referee's leave; 1 if you leave it out
    .abilities = 4d6-4 if you leave it out
    .play = Hit dice are d6, d10 or d20; traditional if you leave it out
    .individual_initiative = Optional rule: roll an initiative rating

command_owb_explosion = Roll 2d6+2 for an explosion or a vehicle's gun, and the victim's save for half
    .save = The number to reach; the sheet's if you leave it out
    .helmet = +1 to the save
    .modifier = Added to the save
    .as = The victim; your own character if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does
    .target = Everyone in the blast, with commas; each saves

command_owb_gut = Roll a gut check for a desperate feat: a d6 below your level
    .level = The sheet's if you leave it out
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_initiative = Roll a rating for the optional individual initiative
    .status = Reservists and draftees halve the die
    .class = Snipers add 1; Charmers and Wheelmen lose 1
    .level = The sheet's if you leave it out
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_melee = Pick whom fire into a melee strikes
    .names = Everyone in it, friend or foe, with commas
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does
    .damage = Such as d6: rolls it for whoever is struck

command_owb_panic = Check for panic when knocked down or surprised. In a fight, it freezes them on the board
    .as = A combatant or a sheet; if you leave it out, your own, or for a referee the NPC who is up
    .level = If no board or sheet has it
    .allow_save = Optional rule: a save cancels the panic
    .save = The number for that save, if no sheet has it
    .by_initiative = Optional rule: check against individual initiative
    .initiative = The current initiative for that, if no board or sheet has it
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_random = Make a whole character at random, in one step
    .name = The character's name; I pick one if you leave it out
    .npc = As a referee, make an NPC
    .level = 1 to 3, or 4 with the referee's leave; 1 if you leave it out
    .abilities = 4d6-4 if you leave it out
    .play = Hit dice are d6, d10 or d20; traditional if you leave it out
    .individual_initiative = Optional rule: roll an initiative rating

command_owb_save = Roll a saving throw
    .save = The number to reach; the sheet's if you leave it out
    .modifier = Such as a class's bonus against this threat
    .against = If it is to leave a destroyed vehicle, or for morale
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_search = Look for hidden things or an ambush
    .chance = In 6; 1 unless the referee widens it
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_vehicles = Roll starting vehicles: a d6 for every three characters
    .characters = How many there are; the party's sheets if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_owb_xp = Roll the group's experience at the end of a mission
    .mission = The assigned one was completed: d6 × 50
    .side_missions = How many: d6 × 25 each
    .abilities = How many class abilities advanced it: d6 × 10 each
    .opponents = Their listed values, added up
    .vehicle = From vehicle combat with other crew, who take a third
    .percent = A bonus from high abilities; each sheet's if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_pack = Your own weapons, NPCs and tables

command_pack_show = Show a weapon, an NPC, a table or any other entry, and where it comes from
    .name = The entry

command_pack_edit = As a referee, put in the book's version of an entry
    .name = The entry
    .roll = For a table, the row
    .kind = For a new entry, what it is

command_pack_export = As a referee, save the house pack as a file

command_pack_hide = As a referee, keep a table to the referees
    .table = The table

command_pack_list = List this campaign's packs

command_pack_load = As a referee, load your own weapons, armor, NPCs and tables
    .file = A TOML, CSV or Markdown file, or an export from Foundry, of up to 2 MB
    .replace = Whether it replaces the pack of its name. If you leave it out, only a later version does
    .hidden = Keep its tables to the referees

command_pack_remove = As a referee, remove a pack. Sheets keep what they took from it
    .name = The pack

command_pack_reveal = As a referee, let players roll a hidden table again
    .table = The table

command_pack_template = Get example packs to fill in

command_push = Push your latest roll in this channel

command_request = As a referee, ask the players for a roll
    .dice = Such as recon -1 # in the trees. In the older games: save, or Observation average
    .who = Names with commas; everyone if you leave it out
    .player = A player to ask
    .with = The gear that takes the wear

command_roll = Roll your dice, such as B C +1 ammo:3
    .dice = Ratings or a skill, and the rest on one line: B C +1 ammo:3 # covering fire, or recon -1
    .ammo = How many ammo dice; 0 for a single shot
    .modifier = Steps up or down, such as +1 or -2
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does
    .as = The character who rolls
    .with = The gear that takes the wear

command_status = The party at a glance, and who is being waited for
    .public = Post it for the table to see

command_table = Roll on a table from one of this campaign's packs
    .name = The table
    .secret = For a referee: only you see the result
    .modifier = Added to the dice

command_undo = Take back your last roll or change in this channel; a referee's takes back anyone's
    .player = As a referee, whose last change

command_v22 = Version 2.2 rolls and characters

command_v22_check = Roll a task check
    .asset = A skill or attribute from your sheet, or the two added up, such as 11
    .difficulty = The asset counts ×4, ×2, ×1, ÷2 or ÷4
    .attribute = The skill's attribute, if the sheet does not say
    .modifier = Added to the asset
    .direct_fire = 17 to 20 always miss
    .as = Whose sheet; your own if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_v22_create = Make a character, term by term, until the war breaks out
    .name = The character's name; you can also give it at the end
    .npc = As a referee, make an NPC
    .outbreak = When war breaks out: a d10 after each term, set terms, or one roll first
    .terms = For the modern method: terms before the war, such as 4 or 3-5

command_v22_equipment = Spend equipment dice on one category
    .category = What to roll for
    .dice = How many to spend on this roll; 1 if you leave it out
    .as = Whose dice: party, or a character's
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_v22_initiative = Roll an initiative rating, or Coolness Under Fire, for a new character
    .status = Militia, volunteers and government agents roll as draftees
    .bonus = +1: elite troops, or two terms in crime or in one kind of law enforcement
    .support = −1: support, air force or aviation enlisted, or military intelligence
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_v22_panic = Check for panic when knocked down or surprised. In a fight, it freezes them on the board
    .as = A combatant or a sheet; if you leave it out, your own, or for a referee the NPC who is up
    .initiative = Current initiative, after wounds, if no board or sheet has it
    .coolness = Or current Coolness Under Fire, for the variants that use it
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_v22_pool = Show everyone's equipment dice, or give some of yours to the party
    .give_military = Dice from military terms to give
    .give_other = Other dice to give
    .as = Who gives; your own character if you leave it out
    .military_terms = With no sheet: count the dice for so many military terms
    .agent_terms = With no sheet: and so many as a government agent

command_v22_random = Make a whole character at random, in one step
    .name = The character's name; I pick one if you leave it out
    .npc = As a referee, make an NPC
    .outbreak = When war breaks out: a d10 after each term, set terms, or one roll first
    .terms = For the modern method: terms before the war, such as 4 or 3-5

command_v22_vehicles = Roll starting vehicles by the book's method: a d6 for every three characters
    .characters = How many there are; the party's sheets if you leave it out
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_v22_wounds = As a referee, say how much damage makes each wound, from your book
    .slight = Above this percentage of a location's hit capacity; 0 is any damage
    .serious = Above this percentage, such as 100
    .critical = Above this percentage, such as 200

command_v22_war = Roll for when war breaks out
    .outbreak = When war breaks out: a d10 after each term, set terms, or one roll first
    .terms = For the modern method: terms before the war, such as 4 or 3-5
    .after_term = For the classic method: roll for this term only
    .title = What the roll is for
    .visibility = secret: only you see it. blind: only a referee does

command_map = The fight's battle map

command_map_new = Give the fight a map: blank, a generated scene, or a saved one
    .scene = field, forest road, village, ruins, or a saved map; blank if you leave it out
    .size = Columns by rows, up to 52x40; 20x14 if you leave it out
    .seed = The same number gives the same scene again
    .distance = How many hexes apart the sides begin

command_map_paint = Paint terrain, walls, hills or smoke
    .hexes = Such as G7, the line C4-F4, the area C4:F8, or all
    .terrain = Such as forest, wall, smoke or clear
    .side = For a wall or a door; along a line or around an area if you leave it out

command_map_place = Put combatants on the map
    .name = A combatant, a group, party, or names with commas
    .at = A hex, several for a group, or off

command_map_remove = Take the map away; the fight goes on without it

command_map_save = Keep this map in the house pack, to use it again
    .name = What to call it

command_map_show = The whole map with positions and distances, for you alone

command_move = Move on the battle map
    .to = A hex, a direction, cover, toward someone or away from someone
    .roll = Roll Mobility at once, if that would take you further
    .successes = Those of a Mobility roll that you made yourself
    .as = Who moves, or a whole group; whoever of yours is up if you leave it out

command_vehicle = The party's vehicles, and the enemy's

command_vehicle_add = Add a vehicle from a pack or from figures; with no options, pick or roll one
    .name = A pack's vehicle, or what to call it
    .model = The pack's vehicle, if it is to have another name
    .figures = Such as: armor 1, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6
    .weapons = Those that are mounted on it, with commas, or none
    .enemy = As a referee: only referees see its figures and use it

command_vehicle_show = A vehicle's sheet, with buttons to get in, change seats and refuel
    .name = The one that you are in, or the party's only one, if you leave it out

command_vehicle_board = Get into a vehicle, or change seats
    .name = The one that you are in, or the party's only one, if you leave it out
    .seat = The first free one of driver, gunner and passenger if you leave it out
    .exposed = Whether you lean out, and so can be hit directly
    .as = A character, a group, party, or names with commas

command_vehicle_leave = Get out of a vehicle
    .as = A character, a group, party, or names with commas

command_vehicle_drive = Drive in a fight with no map, or roll to free a stuck vehicle
    .as = The driver, if that is not your character

command_vehicle_fuel = Put fuel into a vehicle's tank, or take it out
    .liters = 20, -5, =40 or full; from its cargo and the stash if you leave it out
    .name = The one that you are in, or the party's only one, if you leave it out

command_vehicle_edit = Change a vehicle's figures or state
    .name = The one that you are in, or the party's only one, if you leave it out
    .figures = Those that change, such as: armor 4/3/2, trailer, no radio
    .weapons = All that are to be mounted, from its cargo or a pack, or none
    .outside = The cargo that is carried outside, with commas, or none
    .reliability = What it has now
    .facing = The way that it faces on the map
    .stuck = Whether it is stuck
    .wrecked = Whether it is a wreck
    .alcohol = Whether its engine has been converted to alcohol
    .hidden = As a referee: puts an empty one into the fight, hidden or in sight
    .enemy = As a referee: false hands it to the party
    .rename = Its new name

command_vehicle_repair = Roll Tech to repair a vehicle, convert it to alcohol or strip a wreck
    .name = The one that you are in, or the party's only one, if you leave it out
    .job = The most urgent repair if you leave it out
    .modifier = Such as +1 or -2
    .with = The tools, which take the wear of a push
    .as = The mechanic, if that is not your character

command_vehicle_remove = Remove a vehicle and its cargo
    .name = The vehicle
