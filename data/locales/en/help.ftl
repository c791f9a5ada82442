# The pages of /help. Each fits one phone screen.

help_campaigns_title = Campaigns
help_campaigns =
    A server has one campaign with no set-up. Everyone with Manage Server is its referee.

    `/campaign referee` names more
    `/campaign rules` shows and changes the options
    `/campaign settings` offers 🔄 or hides the odds under rolls
    `/campaign create`, then `use`, gives a channel its own campaign
    `/campaign check` finds missing permissions
    `/campaign export`, `import` and `erase` take it as a whole

    A referee can push, keep or answer for an absent player, and reads blind rolls.

help_characters_title = Characters
help_characters =
    `/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B`

    Then `/roll recon -1`, `/roll str` or `/roll cuf`. A push puts its cost on the sheet.

    `/character edit` takes the same words, and also:
    `xp +2`, `damage 0`, `rads 1`
    `specialty Sniper`, `remove Sniper`
    `injury Bad knee -1 mobility`
    `note Owes Kim a favor`

    `/character sheet` shows it, `import` reads a Foundry export, and `/undo` takes back your last change.

help_combat_title = A firefight
help_combat =
    `/attack target:Guard ammo:3 range:medium`
    Push, keep or spend your sixes. The target's player or a referee taps **Apply**.
    No sheet? Add `dice:B C damage:2 crit:3`.

    `/correct` changes a result before that, and `/undo` after.
    `/blast power:C center:Guard one:Kim`
    `/cuf` against suppression; `auto:true` rolls it for you
    `/opposed`, `/assist`, `/request`
    `/damage`, `/heal`, `/time`
    `/status` shows the party, and who is waited for

help_creation_title = Creating a character
help_creation =
    `/create archetype` is the quick way.
    `/create lifepath` goes term by term until the war breaks out.
    `/create random` makes a whole character at once; `npc:true` for a referee.

    Dice roll when you tap 🎲, and are final. **Back** takes back choices as far as the latest roll. Every step is saved, and `/create resume` goes on from it.

    Keep your book at hand to look up the dice, unless the referee has loaded its tables as a pack.

help_dice_title = Ordinary dice
help_dice =
    `/dice 2d6+2`, `d66`, `d100`, `2d3`
    `/dice 4d6kh3` keeps the highest three; also `kl`, `dh`, `dl`
    `/dice 2d6*10` multiplies
    `/dice 6x 2d6` repeats
    `/dice d20+5, 2d8` makes two totals
    `/dice d100 secret # loot`, or `blind`

    Up to { $dice } dice and { $totals } totals.

help_gear_title = Gear
help_gear =
    `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30 spares:3`
    `/roll ranged combat ammo:2` now spends its rounds.

    `/gear ready`, `reload`, `unjam`, `repair`
    `/gear ammo mags:2` adds magazines
    `/gear armor name:Vest rating:1 locations:torso`
    `/gear item name:Rations count:+3`
    `/gear give item:Rope to:Kim`
    `/gear list as:stash` is the party's own

    `/roll driving with:Truck` puts a push's wear on other gear.

help_history_title = History and luck
help_history =
    `/history` pages through this channel's rolls, for your eyes only.
    `player:` picks one player's
    `show:luck` sets everyone's dice against expectation
    `show:csv` exports a spreadsheet
    `everywhere:true` takes in every channel, with Manage Server

    Secret rolls count only for their roller, and blind ones only for referees.

    `/mydata` exports or erases your own data.

help_initiative_title = Initiative
help_initiative =
    `/init start` posts the board. Players tap **Join**.
    `/init add name:Soldiers count:4` puts NPCs on one card; `hidden:true` or `/init hide` hides them.
    {""}**Deal** starts round 1. **Next** passes the turn, and **Back** undoes that.

    `/init mark name:Sniper mark:prone`
    `/init swap with:Sniper` on your turn
    `/init deal surprise:Sniper`, `ambush:players` or `again:true`
    `/init show` brings the board down
    `/init end` when it is over

    `/init start system:` runs version 2.2 or White Box.

help_macros_title = Saved rolls
help_macros =
    `/macro save name:burst dice:B C ammo:3`
    `/roll burst` rolls it
    `/roll burst -1 ammo:2` adds a modifier, and changes the ammo dice
    `/odds burst`
    `/macro list`, `/macro delete`

    Your macros are yours alone, up to { $limit } in each campaign.

help_odds_title = Should I push?
help_odds =
    The line under a roll gives the exact odds of pushing those faces.

    `/odds B C +1 ammo:3` before you roll
    `/odds recon -1` from your sheet
    `share:true` shows the table

    The chart shows what each modifier and ammo die buys. A referee hides the line with `/campaign settings odds:false`.

help_owb_title = Operation White Box
help_owb =
    `/owb attack ac:12 bonus:2 damage:d6+1`
    `/owb save save:14`, `explosion`, `gut`, `panic`, `melee`
    `/owb search`, `ammo`, `xp`, `ageing`, `vehicles`

    `/init start system:white box` rolls by side each round; `white box individual` uses ratings from `/owb initiative`. `/undo` lifts a mistaken freeze.

    `/owb create` or `random` makes a character, and rolls then read the sheet. For one that you have:
    `/character new name:Kim stats:Str 14 Dex 10, class Sniper, level 2, hp 9, save 14 game:white box`
    `/character edit stats:hp -3` records damage.

help_packs_title = Packs
help_packs =
    The bot has no tables from the books. A pack brings your own weapons, armor, NPCs, roll tables and creation tables.

    `/pack template` gives files to fill in, as TOML or from a spreadsheet. Lists typed as your book lays them out work too.
    `/pack load` loads one, for a referee.

    Then `/gear weapon name:` and `/npc add name:` fill in its figures, and `/table` rolls on its tables.

help_notation_title = Writing a roll
help_notation =
    Any order, any case.
    {""}**Dice** `B C`, `bc`, `d10 d8`, `2d8`, `B`
    {""}**Modifiers** `+1 -2` add up
    {""}**Ammo dice** `ammo:3`, `3a`; `ammo:0` is a single shot
    {""}**What a push costs** `str`, `agl`, `int`, `emp`, or `gear` for a tool
    {""}**Hit location** `loc`
    {""}**Who sees it** `secret` for you, `blind` for a referee
    {""}**Title** `# covering fire`, last

help_pushing_title = Pushing
help_pushing =
    Tap **Push**, react 🔄 or type `/push`. **Keep** closes the roll.

    A push rerolls every 2 to 5, once. Then each 1 on a base die costs 1 damage (STR, AGL), 1 stress (INT, EMP) or 1 reliability from the gear used. Each 1 on an ammo die costs the weapon 1 reliability.

    Two 1s on a pushed shot **jam** the weapon.

help_v22_title = Version 2.2
help_v22 =
    `/v22 check asset:11 difficulty:average`, or a skill from your sheet
    `/v22 create` or `random` makes a character. For one that you have:
    `/character new name:Kim stats:STR 7 AGL 5, Small Arms (STR) 4, initiative 5 game:v2.2`

    `/init start system:v2.2`, or one of its variants
    `/init join`; with no sheet, add `initiative:4`
    `/init add name:Guards count:3 rating:Veteran`
    `/init wound name:Kim severity:serious`
    `/v22 panic as:Kim`
    `/undo` takes back a mistaken wound or freeze.

    `/v22 initiative` and `war` roll for a character on paper.
    `/v22 pool`, `equipment` and `vehicles` fit out the party.

help_start_title = Rolling and pushing
help_start =
    `/roll B C` attribute B, skill C
    `/roll B C +1` with a modifier
    `/roll B C +1 ammo:3` a burst
    `/roll B # sneak` untrained, with a title

    A is d12, B d10, C d8, D d6. A 6 or more is a success, 10 or more is two.

    {""}**Push** rerolls the 2s to 5s once, and then every 1 costs you. Tap it, react 🔄 or type `/push`, now or next week.

help_footer = More in /help: { $topics }. An unofficial fan tool.
