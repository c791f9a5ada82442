# The pages of /help. Each fits one phone screen.

help_campaigns_title = Campaigns
help_campaigns =
    A server has one campaign with no set-up. Everyone with Manage Server is its referee.

    `/campaign referee` names more
    `/campaign rules` shows and changes the options
    `/campaign settings` sets 🔄, the odds under rolls and the starter pack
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
    In a fight, tap **Attack** on the board, pick a target, and **Fire**. **Again** repeats it, and **More…** has the rest.
    Or type `/attack target:Guard ammo:3 range:medium`, and `/act` for the rest.
    Push, keep or spend your sixes. The target's player or a referee taps **Apply**.
    No sheet? Add `dice:B C damage:2 crit:3`.

    `/correct` changes a result before that, and `/undo` after.
    `/blast power:C center:Guard one:Kim`
    `/cuf` against suppression; `auto:true` rolls it for you
    `/opposed`, `/assist`, `/request`
    `/damage`, `/heal`, `/time`
    `/status` shows the party, and who is waited for
    `/map new` adds a battle map

help_creation_title = Creating a character
help_creation =
    `/create archetype` is the quick way.
    `/create lifepath` goes term by term until the war breaks out.
    `/create random` makes a whole character at once; `npc:true` for a referee.

    Dice roll when you tap 🎲, and are final. **Back** takes back choices as far as the latest roll. Every step is saved, and `/create resume` goes on from it.

    The tables are our own, unless a referee has put in the book's. Every die is shown, so you can look it up.

help_dice_title = Ordinary dice
help_dice =
    `/dice 2d6+2`, `d66`, `d100`, `2d3`
    `/dice 4d6kh3` keeps the highest three; also `kl`, `dh`, `dl`
    `/dice (2d6+3)*2`, `3d6/2`
    `/dice d6!` explodes, `4d6r1` rerolls
    `/dice 6d6>=5` counts, `4dF`
    `/dice 6x 2d6` repeats
    `/dice d20+5, 2d8` makes two totals
    `/dice d100 secret # loot`, or `blind`

    Up to { $dice } dice and { $totals } totals.

help_gear_title = Gear
help_gear =
    `/gear add items:AKM, 4 magazines, flak vest, 3 rations`
    `/roll ranged combat ammo:2` now spends its rounds.

    `/gear ready`, `reload`, `unjam`, `repair`
    With figures from your book:
    `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`
    `/gear armor name:Vest rating:1 locations:torso`

    `/gear item name:Rations count:-1`
    `/gear give item:Rope to:Kim`
    `/gear list as:stash` is the party's own

    `/roll tech with:Tool kit` puts a push's wear on other gear.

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
    `/init conditions light:dim`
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
    `/owb attack target:Guard`, or `ac:12 bonus:2 damage:d6+1`
    `/owb save save:14`, `explosion`, `gut`, `panic`, `melee`
    `/owb search`, `ammo`, `xp`, `ageing`, `vehicles`

    `/init start system:white box` rolls by side each round; `white box individual` uses ratings from `/owb initiative`. `/undo` lifts a mistaken freeze.

    `/owb create` or `random` makes a character, and rolls then read the sheet. For one that you have:
    `/character new name:Kim stats:Str 14 Dex 10, class Sniper, level 2, hp 9, save 14 game:white box`
    `/damage`, `/heal`, `/status`, `/request`, `/gear` and `/xp` use it too.

help_packs_title = Packs
help_packs =
    The bot has no tables from the books. Its starter pack has weapons, NPCs and tables of our own.

    `/pack show` shows any entry.
    `/pack edit` puts the book's version into the house pack, and `/pack export` saves that as a file.
    `/pack load` reads a TOML file, a spreadsheet or an export from Foundry. `/pack template` gives files to fill in.
    `/table` rolls on a pack's table.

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
    `/damage damage:6 location:chest`, or `/init wound name:Kim severity:serious`
    `/v22 panic as:Kim`
    `/undo` takes back a mistaken wound or freeze.
    `/heal`, `/status`, `/request`, `/gear` and `/xp` use the sheet too.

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

help_footer = An unofficial fan tool.
help_menu_tasks = What do you want to do?
help_menu_topics = Look up a topic

help_task_roll_title = Make a first roll
help_task_roll =
    1. Tap `/roll` and type your two ratings, such as `B C`. With a character, type the skill: `recon`.
    2. Add `+1` or `-2` for a modifier, and `ammo:3` for a burst.
    3. A 6 or more is a success. If you need more, tap **Push**. After a push, every 1 costs you.

help_task_character_title = Get an armed character
help_task_character =
    `/create random` makes one at once, armed and loaded.
    `/create archetype` lets you choose.

    Have one on paper? Type it in with `/character new`. Then tap `/gear add` and list the gear: `AKM, 4 magazines, flak vest`.

help_task_enemies_title = Add enemies
help_task_enemies =
    In a fight, a referee taps `/init add`, picks `Marauder`, `Soldier`, `Sniper` or another, and gives a `count`. They come armed.

    `/npc add` makes some ahead of time, or with stats of your own.
    `/gear add` with `as:Marauder` equips the whole group.

help_task_fight_title = Run a first fight
help_task_fight =
    1. `/init start` posts the board. Players tap **Join**.
    2. A referee adds enemies with `/init add`, and taps **Deal**.
    3. On your turn, tap `/attack` and pick a `target`. Add `ammo:3` for a burst.
    4. Push or keep. The target's player or a referee taps **Apply**, then **Next**.
    5. `/init end` when it is over.

help_task_cover_title = Use cover
help_task_cover =
    Give the target's cover in `/attack`: `cover:partial cover_rating:2`. The bot remembers it for that target.

    Partial cover shields the torso and legs. Full cover shields everything, and gives shooters −3.

    To lie down, tap `/init mark` and pick `prone`.

help_task_first_aid_title = Give first aid
help_task_first_aid =
    Tap `/heal`, pick the `target` and set `aid:true`. You roll Medical Aid.

    A success gets someone who is down back up, or slows a lethal injury by a step.

    `/time` calls for the death rolls that fall due. `/status` shows who is hurt.

help_task_reload_title = Reload, or clear a jam
help_task_reload =
    `/gear reload` puts in your fullest magazine, or else loose rounds.
    `/gear unjam` rolls to clear a jam.
    `/gear ready` changes weapons.

    `/gear add` takes `2 magazines` or `60 rounds`. `/gear ammo` with `refill:true` fills your magazines from loose rounds.

help_task_loot_title = Loot and share gear
help_task_loot =
    `/loot` lists what the fallen carried. Pick what you take, or tap **Stash all**.

    `/gear list` with `as:stash` shows the shared gear.
    `/gear give` passes something `to` a character, the `stash` or the whole `party`.

help_task_xp_title = Give and spend experience
help_task_xp =
    After a game, a referee taps `/xp award`. Each player picks what applies, and the referee confirms.

    `/xp spend` buys a step in a skill for 5, 10, 15 or 20 XP, or a specialty for 10.

help_task_book_title = Put in the book's figures
help_task_book =
    The bot starts with figures of its own, marked *starter*. They are not the book's.

    `/pack show` shows any entry. A referee taps **Edit** on it, or `/pack edit`, and types the book's version once. The bot offers to update the sheets.

    `/campaign settings` turns the starter pack off.
