help_campaigns_title = Campagnes
help_campaigns =
    Un serveur a d'office une campagne. Quiconque a la permission Gérer le serveur en est MJ.

    `/campaign referee` nomme d'autres MJ
    `/campaign rules` affiche et modifie les options
    `/campaign settings` règle 🔄, les probabilités sous les jets et le pack de départ
    `/campaign create`, puis `use`, donne à un salon sa propre campagne
    `/campaign check` repère les permissions manquantes
    `/campaign export`, `import` et `erase` la traitent en bloc

    Un MJ peut pousser, garder ou répondre pour un absent, et lit les jets à l'aveugle.

help_characters_title = Personnages
help_characters =
    `/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B`

    Puis `/roll recon -1`, `/roll str` (VIG) ou `/roll cuf` (SF). Le coût d'une poussée va sur la fiche.

    `/character edit` accepte les mêmes mots anglais, et aussi :
    `xp +2`, `damage 0`, `rads 1`
    `specialty Sniper`, `remove Sniper`
    `injury Bad knee -1 mobility`
    `note Owes Kim a favor`

    `/character sheet` affiche la fiche, `import` lit un export Foundry, et `/undo` annule votre dernier changement.

help_combat_title = Une fusillade
help_combat =
    En combat, appuyez sur **Attaquer**, choisissez une cible, puis **Tirer**. **Répéter** recommence, et **Plus…** offre le reste.
    Ou tapez `/attack target:Guard ammo:3 range:medium`, et `/act` pour le reste.
    Poussez, gardez ou dépensez vos 6. Le joueur visé ou un MJ appuie sur **Appliquer**.
    Pas de fiche ? Ajoutez `dice:B C damage:2 crit:3`.

    `/correct` modifie un résultat avant, et `/undo` après.
    `/blast power:C center:Guard one:Kim`
    `/cuf` contre la suppression ; `auto:true` lance pour vous
    `/opposed`, `/assist`, `/request`
    `/damage`, `/heal`, `/time`
    `/status` montre le groupe, et qui l'on attend
    `/map new` ajoute une carte tactique

help_creation_title = Créer un personnage
help_creation =
    `/create archetype` est la voie rapide.
    `/create lifepath` avance cycle par cycle jusqu'à la guerre.
    `/create random` crée tout un personnage d'un coup ; `npc:true` pour un MJ.

    Les dés roulent quand vous appuyez sur 🎲, et sont définitifs. **Retour** annule les choix jusqu'au dernier jet. Chaque étape est enregistrée, et `/create resume` reprend de là.

    Les tables sont les nôtres, sauf si un MJ a saisi celles du livre. Chaque dé est affiché, pour que vous puissiez vous y reporter.

help_dice_title = Dés ordinaires
help_dice =
    `/dice 2d6+2`, `d66`, `d100`, `2d3`
    `/dice 4d6kh3` garde les trois meilleurs ; aussi `kl`, `dh`, `dl`
    `/dice (2d6+3)*2`, `3d6/2`
    `/dice d6!` explose, `4d6r1` relance
    `/dice 6d6>=5` compte, `4dF`
    `/dice 6x 2d6` répète
    `/dice d20+5, 2d8` fait deux totaux
    `/dice d100 secret # loot`, ou `blind`

    Jusqu'à { $dice } dés et { $totals } totaux.

help_gear_title = Équipement
help_gear =
    `/gear add items:AKM, 4 magazines, flak vest, 3 rations`
    `/roll ranged combat ammo:2` dépense alors ses cartouches.

    `/gear ready`, `reload`, `unjam`, `repair`
    Avec les valeurs de votre livre :
    `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`
    `/gear armor name:Vest rating:1 locations:torso`

    `/gear item name:Rations count:-1`
    `/gear give item:Rope to:Kim`
    `/gear list as:stash` est la réserve du groupe

    `/roll tech with:Tool kit` reporte l'usure d'une poussée sur un autre objet.

help_history_title = Historique et chance
help_history =
    `/history` parcourt les jets de ce salon, pour vous seul.
    `player:` se limite à un joueur
    `show:luck` compare les dés de chacun à la moyenne
    `show:csv` exporte pour un tableur
    `everywhere:true` couvre tous les salons, avec Gérer le serveur

    Les jets secrets ne comptent que pour leur auteur, et ceux à l'aveugle que pour les MJ.

    `/mydata` exporte ou efface vos données.

help_initiative_title = Initiative
help_initiative =
    `/init start` affiche le tableau. Les joueurs appuient sur **Rejoindre**.
    `/init add name:Soldiers count:4` met des PNJ sur une même carte ; `hidden:true` ou `/init hide` les cache.
    {""}**Distribuer** lance le round 1. **Suivant** passe le tour, et **Retour** y revient.

    `/init mark name:Sniper mark:prone`
    `/init swap with:Sniper` à votre tour
    `/init deal surprise:Sniper`, `ambush:players` ou `again:true`
    `/init conditions light:dim`
    `/init show` ramène le tableau en bas
    `/init end` quand c'est fini

    `/init start system:` gère la version 2.2 ou White Box.

help_macros_title = Jets enregistrés
help_macros =
    `/macro save name:burst dice:B C ammo:3`
    `/roll burst` le lance
    `/roll burst -1 ammo:2` ajoute un modificateur, et change les dés de munitions
    `/odds burst`
    `/macro list`, `/macro delete`

    Vos macros ne sont qu'à vous, jusqu'à { $limit } par campagne.

help_odds_title = Faut-il pousser ?
help_odds =
    La ligne sous un jet donne les chances exactes si vous poussez ces dés.

    `/odds B C +1 ammo:3` avant de lancer
    `/odds recon -1` d'après votre fiche
    `share:true` les montre à la table

    Le graphique montre l'apport de chaque modificateur et dé de munitions. Un MJ masque la ligne avec `/campaign settings odds:false`.

help_owb_title = Operation White Box
help_owb =
    `/owb attack target:Guard`, ou `ac:12 bonus:2 damage:d6+1`
    `/owb save save:14`, `explosion`, `gut`, `panic`, `melee`
    `/owb search`, `ammo`, `xp`, `ageing`, `vehicles`

    `/init start system:white box` lance par camp à chaque round ; `white box individual` utilise les scores de `/owb initiative`. `/undo` lève une paralysie erronée.

    `/owb create` ou `random` crée un personnage, dont les jets lisent la fiche. Si vous en avez déjà un :
    `/character new name:Kim stats:Str 14 Dex 10, class Sniper, level 2, hp 9, save 14 game:white box`
    `/damage`, `/heal`, `/status`, `/request`, `/gear` et `/xp` l'utilisent aussi.

help_packs_title = Packs
help_packs =
    Le bot ne contient aucune table des livres. Son pack de départ a nos propres armes, PNJ et tables.

    `/pack show` affiche une entrée.
    `/pack edit` met la version du livre dans le pack maison, que `/pack export` enregistre dans un fichier.
    `/pack load` lit un fichier TOML, une feuille de calcul ou un export Foundry. `/pack template` donne des fichiers à remplir.
    `/table` lance sur une table d'un pack.

help_notation_title = Écrire un jet
help_notation =
    Ordre et casse sont libres.
    {""}**Dés** `B C`, `bc`, `d10 d8`, `2d8`, `B`
    {""}**Modificateurs** `+1 -2` s'additionnent
    {""}**Dés de munitions** `ammo:3`, `3a` ; `ammo:0` est un tir simple
    {""}**Coût d'une poussée** `str`, `agl`, `int`, `emp`, ou `gear` pour un outil
    {""}**Localisation** `loc`
    {""}**Visibilité** `secret` pour vous, `blind` pour un MJ
    {""}**Titre** `# covering fire`, à la fin

help_pushing_title = Pousser
help_pushing =
    Appuyez sur **Pousser**, réagissez avec 🔄 ou tapez `/push`. **Garder** clôt le jet.

    Pousser relance tous les 2 à 5, une fois. Chaque 1 sur un dé de base coûte alors 1 dégât (VIG, AGI), 1 stress (INT, EMP) ou 1 point de fiabilité à l'objet utilisé. Chaque 1 sur un dé de munitions coûte 1 point de fiabilité à l'arme.

    Deux 1 sur un tir poussé **enrayent** l'arme.

help_v22_title = Version 2.2
help_v22 =
    `/v22 check asset:11 difficulty:average`, ou une compétence de la fiche
    `/v22 create` ou `random` crée un personnage. Si vous en avez un :
    `/character new name:Kim stats:STR 7 AGL 5, Small Arms (STR) 4, initiative 5 game:v2.2`

    `/init start system:v2.2`, ou une variante
    `/init join` ; sans fiche, ajoutez `initiative:4`
    `/init add name:Guards count:3 rating:Veteran`
    `/damage damage:6 location:chest`, ou `/init wound name:Kim severity:serious`
    `/v22 panic as:Kim`
    `/undo` annule une blessure ou une paralysie erronée.
    `/heal`, `/status`, `/request`, `/gear` et `/xp` lisent aussi la fiche.

    `/v22 initiative` et `war` servent à un personnage sur papier.
    `/v22 pool`, `equipment` et `vehicles` équipent le groupe.

help_start_title = Lancer et pousser
help_start =
    `/roll B C` attribut B, compétence C
    `/roll B C +1` avec un modificateur
    `/roll B C +1 ammo:3` une rafale
    `/roll B # sneak` sans compétence, avec un titre

    A vaut d12, B d10, C d8, D d6. Un 6 ou plus est un succès, 10 ou plus en vaut deux.

    {""}**Pousser** relance une fois les 2 à 5, puis chaque 1 se paie. Appuyez dessus, réagissez avec 🔄 ou tapez `/push`, maintenant ou dans une semaine.

help_footer = Un outil de fans, non officiel.
help_menu_tasks = Que voulez-vous faire ?
help_menu_topics = Consulter un sujet

help_task_roll_title = Faire un premier jet
help_task_roll =
    1. Appuyez sur `/roll` et tapez vos deux scores, comme `B C`. Avec un personnage, tapez la compétence : `reconnaissance`.
    2. Ajoutez `+1` ou `-2` pour un modificateur, et `ammo:3` pour une rafale.
    3. Un 6 ou plus est un succès. S'il vous en faut plus, appuyez sur **Pousser**. Après une poussée, chaque 1 se paie.

help_task_character_title = Obtenir un personnage armé
help_task_character =
    `/create random` en crée un aussitôt, avec arme et munitions.
    `/create archetype` vous laisse choisir.

    Vous en avez un sur papier ? Saisissez-le avec `/character new`. Puis appuyez sur `/gear add` et listez l'équipement : `AKM, 4 magazines, flak vest`.

help_task_enemies_title = Ajouter des ennemis
help_task_enemies =
    En combat, un MJ appuie sur `/init add`, choisit `Marauder`, `Soldier`, `Sniper` ou un autre, et donne un `count`. Ils arrivent armés.

    `/npc add` en crée à l'avance, ou avec vos propres stats.
    `/gear add` avec `as:Marauder` équipe tout le groupe.

help_task_fight_title = Mener un premier combat
help_task_fight =
    1. `/init start` affiche le tableau. Les joueurs appuient sur **Rejoindre**.
    2. Un MJ ajoute des ennemis avec `/init add`, et appuie sur **Distribuer**.
    3. À votre tour, appuyez sur `/attack` et choisissez une cible dans `target`. Ajoutez `ammo:3` pour une rafale.
    4. Poussez ou gardez. Le joueur visé ou un MJ appuie sur **Appliquer**, puis **Suivant**.
    5. `/init end` quand c'est fini.

help_task_cover_title = Se mettre à couvert
help_task_cover =
    Indiquez la couverture de la cible dans `/attack` : `cover:partial cover_rating:2`. Le bot la mémorise pour cette cible.

    Une couverture partielle protège le torse et les jambes. Une couverture totale protège tout, et donne −3 aux tireurs.

    Pour vous coucher, appuyez sur `/init mark` et choisissez `prone`.

help_task_first_aid_title = Donner les premiers secours
help_task_first_aid =
    Appuyez sur `/heal`, choisissez la cible dans `target` et mettez `aid:true`. Vous lancez Aide médicale.

    Un succès relève un personnage hors de combat, ou ralentit d'un cran une blessure létale.

    `/time` demande les jets de mort à leur échéance. `/status` montre qui est blessé.

help_task_reload_title = Recharger ou désenrayer
help_task_reload =
    `/gear reload` engage votre chargeur le plus plein, ou à défaut des cartouches en vrac.
    `/gear unjam` tente de désenrayer l'arme.
    `/gear ready` change d'arme.

    `/gear add` accepte `2 magazines` ou `60 rounds`. `/gear ammo` avec `refill:true` remplit vos chargeurs avec le vrac.

help_task_loot_title = Prendre et partager le butin
help_task_loot =
    `/loot` liste ce que portaient les vaincus. Choisissez ce que vous prenez, ou appuyez sur **Tout en réserve**.

    `/gear list` avec `as:stash` montre l'équipement commun.
    `/gear give` avec `to` donne un objet à un personnage, à la réserve (`stash`) ou à tout le groupe (`party`).

help_task_xp_title = Donner et dépenser l'expérience
help_task_xp =
    Après une partie, un MJ appuie sur `/xp award`. Chaque joueur coche ce qui le concerne, et le MJ confirme.

    `/xp spend` achète un cran de compétence pour 5, 10, 15 ou 20 XP, ou une spécialité pour 10.

help_task_book_title = Saisir les valeurs du livre
help_task_book =
    Le bot commence avec ses propres valeurs, marquées *de départ*. Ce ne sont pas celles du livre.

    `/pack show` affiche une entrée. Un MJ y appuie sur **Modifier**, ou utilise `/pack edit`, et saisit une fois la version du livre. Le bot propose de mettre les fiches à jour.

    `/campaign settings` désactive le pack de départ.
