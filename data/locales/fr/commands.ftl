command_assist = Donner +1 au prochain jet de quelqu'un dans ce salon
    .target = Le personnage que vous aidez
    .player = Le joueur que vous aidez, s'il n'a pas de fiche
    .as = Qui agit ; votre personnage par défaut

command_act = Viser, se mettre à couvert, se jeter à terre ou faire une autre action en combat
    .action = Ce que vous faites
    .rating = Pour une couverture : son niveau d'armure
    .as = Qui agit, ou tout un groupe ; par défaut, celui des vôtres dont c'est le tour
    .direction = Pour la surveillance sur une carte ; vers l'ennemi le plus proche par défaut

command_attack = Attaquer avec l'arme de votre fiche, ou avec des dés et des valeurs saisis
    .weapon = Celle en main par défaut, ou unarmed (mains nues)
    .target = Un combattant, un personnage, un hex de la carte, ou n'importe quel nom
    .ammo = Nombre de dés de munitions
    .modifier = Tout autre modificateur, comme +1
    .range = Lue sur la carte ; sinon mémorisée pour la cible, et courte au départ
    .aim = En combat, déduite de vos actions ; sinon mémorisée pour la cible
    .cover = Partielle, elle protège torse et jambes ; mémorisée pour la cible
    .cover_rating = Le niveau d'armure de la couverture
    .situation = Par exemple moving, dim, forest, high ground
    .called = Choisir la localisation, à -2
    .second = Qui subit les touches de plus, si ce n'est pas la cible
    .as = L'attaquant, ou un groupe qui attaque d'un bloc
    .group = Le reste du groupe participe, à +1 chacun, jusqu'à +3
    .block = Combat rapproché : dire dès maintenant si la cible pare
    .kill = Un coup de grâce sur une cible hors de combat
    .dice = Sans fiche : les scores, comme B C
    .damage = Sans fiche : les dégâts de base de l'arme
    .crit = Sans fiche : son seuil de critique
    .armor = Sans fiche : son modificateur d'armure
    .class = Sans fiche : sa catégorie, comme pistol ou melee
    .target_armor = Pour une cible sans fiche : l'armure qu'elle porte

command_blast = Une explosion : dites qui se trouve à chaque distance
    .power = Par défaut, celle du dernier explosif lancé ici
    .center = Qui est dans son hex : noms séparés par des virgules
    .one = Qui est à un hex
    .two = Qui est à deux hex
    .three = Qui est à trois hex
    .cover = Pour tous, hors du centre ; sinon, celle de chacun
    .cover_rating = Le niveau d'armure de la couverture
    .at = Pour un MJ : son hex sur la carte, au lieu des noms

command_campaign = La campagne de ce salon : ses règles, ses MJ et ses données

command_campaign_check = Les permissions qui manquent au bot ici, et ce que cela empêche

command_campaign_create = Créer une autre campagne sur ce serveur (exige Gérer le serveur)
    .name = Son nom

command_campaign_erase = Effacer définitivement la campagne de ce salon (exige Gérer le serveur)
    .confirm = Le nom de la campagne. Omettez-le pour voir ce qui serait effacé

command_campaign_export = Télécharger la campagne de ce salon dans un fichier (exige Gérer le serveur)
    .history = Les anciens jets sont inclus, sauf avec False

command_campaign_import = Remplir la campagne de ce salon à partir d'un export (exige Gérer le serveur)
    .file = Un fichier de /campaign export
    .confirm = Le nom de cette campagne, s'il faut remplacer son contenu
    .history = Les anciens jets du fichier sont inclus, sauf avec False

command_campaign_morale = Fixer le moral de l'unité, qui s'ajoute aux jets de SF des joueurs
    .rating = Son score

command_campaign_referee = Nommer un utilisateur ou un rôle MJ de cette campagne (exige Gérer le serveur)
    .user = Une personne
    .role = Tous ceux qui ont ce rôle
    .remove = Retirer le titre au lieu de le donner

command_campaign_rules = Afficher les options de règles, ou les modifier si vous êtes MJ
    .preset = Tout régler : standard (jeu publié), primer (initiation au combat), alpha (playtest de 2020)
    .option = L'option à consulter ou à modifier
    .value = Sa nouvelle valeur

command_campaign_settings = Afficher les réglages du bot ici, ou les modifier si vous êtes MJ
    .reaction = Proposer la réaction 🔄 sous chaque jet qui peut être poussé
    .odds = Afficher les chances d'une poussée sous chaque jet qui peut être poussé
    .starter = Notre équipement, nos PNJ et nos tables : all, gear (sans tables) ou off
    .actions = Compter les actions lentes et rapides en combat, et en déduire la visée
    .pace = live, ou post pour appliquer les résultats et lancer les tests sans attendre personne
    .remind = Notifier une fois ceux qu'on attend, après ce nombre d'heures ; 0 pour jamais
    .language = La langue des messages publics ; les messages privés suivent votre Discord

command_campaign_show = La campagne de ce salon, ses MJ et ses règles

command_campaign_use = Jouer une campagne dans ce salon et ses fils (exige Gérer le serveur)
    .name = La campagne

command_character = Fiches de personnage

command_character_assign = MJ : confier un personnage ou un PNJ à un joueur
    .name = Le personnage
    .user = Son nouveau joueur

command_character_delete = Supprimer un personnage
    .name = Le personnage

command_character_edit = Modifier une fiche : recon B, xp +2, specialty Sniper, injury Bad knee -1 mobility
    .stats = recon B, xp +2, damage 0, specialty Sniper, remove Bad knee, note Owes Kim
    .name = Quel personnage ; le vôtre par défaut
    .rename = Un nouveau nom

command_character_export = Télécharger un personnage dans un fichier réimportable
    .name = Quel personnage ; le vôtre par défaut

command_character_import = Lire un personnage dans un export de t2kbot ou de Foundry VTT
    .file = Un fichier JSON

command_character_list = Lister les personnages joueurs de cette campagne

command_character_new = Créer un personnage à partir d'une ligne de scores
    .name = Le nom du personnage
    .stats = STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B
    .game = Celui de la campagne par défaut. Les anciens jeux utilisent des nombres : STR 7 AGL 5

command_character_sheet = Afficher la fiche d'un personnage
    .name = Quel personnage ; le vôtre par défaut
    .full = Avec tout son équipement, ses notes et sa biographie
    .public = La montrer à la table, sans ses notes

command_character_use = Choisir lequel de vos personnages vous jouez dans cette campagne
    .name = L'un des vôtres

command_correct = Corriger la dernière attaque ou explosion sans relancer : avant Appliquer, ou après en différé
    .target = Qui a vraiment été touché
    .cover = Partielle, elle protège torse et jambes ; mémorisée pour la cible
    .cover_rating = Le niveau d'armure de la couverture
    .damage = Les dégâts finaux de la touche
    .location = La localisation de la touche
    .hit = Quelle touche, si ce n'est pas la première ; avec target, elle seule change de cible
    .of = Le résultat de qui, s'il y a plusieurs cibles
    .suppression = Faut-il un test de suppression
    .successes = MJ : le nombre de succès à compter pour l'attaque
    .facing = Le côté du véhicule qui est touché

command_create = Créer un personnage, pas à pas ou au hasard

command_create_archetype = Créer un personnage à partir d'un archétype, pas à pas
    .name = Le nom du personnage ; vous pouvez aussi le donner à la fin
    .npc = MJ : créer un PNJ

command_create_lifepath = Dérouler la vie d'un personnage, cycle par cycle, jusqu'à ce que la guerre éclate
    .name = Le nom du personnage ; vous pouvez aussi le donner à la fin
    .npc = MJ : créer un PNJ

command_create_random = Créer tout un personnage au hasard, d'un coup
    .method = L'une ou l'autre par défaut
    .name = Le nom du personnage ; sinon, j'en choisis un
    .npc = MJ : créer un PNJ

command_create_resume = Reprendre le personnage que vous avez commencé

command_cuf = Faire un jet de sang-froid (SF) contre la suppression
    .modifier = Crans en plus ou en moins, comme +1
    .alone = Aucun membre de l'unité en vue, donc pas de dé de moral
    .dice = Sans fiche : SF et moral, comme B C
    .as = Qui agit ; votre personnage par défaut
    .auto = Ne rien lancer, mais dire si je lance vos tests sans vous demander

command_damage = Infliger dégâts, stress, blessure, feu ou chute à un personnage ou au groupe
    .damage = Points de dégâts
    .target = Noms séparés par des virgules, ou party ; vous par défaut
    .stress = Points de stress
    .injury = Par exemple Bad knee -1 mobility, ou Leak lethal stretch
    .location = Version 2.2 : la localisation de la touche
    .fire = L'intensité d'un feu, ou le jet suivant d'une personne en feu
    .fall = La hauteur d'une chute, en mètres
    .jump = Pour un saut maîtrisé : les succès en Mobilité
    .rads = Rads reçus, chacun avec son jet d'Endurance

command_dice = Lancer des dés ordinaires et les additionner, comme 2d6+2
    .expression = 2d6+2, d66, d100, 4d6kh3 ; 6x 2d3 répète, et des virgules séparent plusieurs jets
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_gear = Armes, armures, munitions et autres objets

command_gear_add = Ajouter toute une liste d'équipement
    .items = Par exemple AKM, 4 magazines, 2 frag grenades, flak vest, 3 rations
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_ammo = Afficher les cartouches d'une arme, en ajouter ou en retirer
    .weapon = Laquelle ; celle en main par défaut
    .mags = Chargeurs pleins gagnés ; en négatif, les plus vides sont perdus
    .rounds = Cartouches en vrac gagnées, ou perdues en négatif
    .loaded = Fixer le nombre de cartouches dans l'arme
    .weight = Poids d'un chargeur de rechange ; 1/4 au départ
    .refill = Remplir l'arme et ses chargeurs avec les cartouches en vrac
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_armor = Ajouter ou modifier une armure
    .name = Son nom. Une armure de pack apporte ses valeurs
    .rating = Niveau d'armure
    .locations = Ce qu'elle protège : head, arms, torso, legs, ou all
    .worn = false la range dans le sac à dos
    .rename = Son nouveau nom
    .weight = Poids à l'unité, comme 1 ou 1/4
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_give = Donner ou copier de l'équipement entre personnages, ou avec la réserve du groupe
    .item = Quel objet
    .to = Noms séparés par des virgules, un groupe, party ou stash ; vous par défaut
    .from = Noms séparés par des virgules, un groupe, party ou stash ; vous par défaut
    .count = Combien ; par défaut tout, ou un chacun s'il y a plusieurs destinataires
    .mags = Ne donner que ce nombre de chargeurs de rechange de cette arme
    .copy = Faire une copie, et laisser l'original

command_gear_item = Ajouter ou modifier tout autre objet
    .name = Son nom
    .count = La quantité, ou un changement comme +3 ou -1
    .weight = Poids à l'unité, comme 1 ou 1/4
    .reliability = Pour un outil qui peut s'user
    .backpack = Il est dans le sac à dos
    .calibre = En fait des munitions en vrac de ce calibre
    .rename = Son nouveau nom
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_list = Lister l'équipement d'un personnage, ou la réserve du groupe
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_ready = Prendre une arme en main
    .weapon = L'arme
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_reload = Engager le chargeur le plus plein, et garder celui qui est entamé
    .weapon = Laquelle ; celle en main par défaut
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_remove = Abandonner ou consommer de l'équipement
    .item = Quel objet
    .count = Combien ; tout par défaut
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_repair = Rétablir la fiabilité d'un objet
    .item = Lequel ; l'arme en main par défaut
    .points = Combien de points ; tous par défaut
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_unjam = Lancer la compétence de l'arme pour la désenrayer
    .weapon = Laquelle ; celle en main par défaut
    .roll = false la désenraye sans jet
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_gear_weapon = Ajouter ou modifier une arme
    .name = Son nom. Une arme de pack apporte ses valeurs
    .rof = Cadence de tir : le maximum de dés de munitions
    .damage = Dégâts de base
    .crit = Les dégâts qui rendent une touche critique ; 0 pour jamais
    .armor = Modificateur d'armure ; négatif, il perce
    .mag = Cartouches par chargeur ; 0 pour ne plus compter
    .spares = Fixer le nombre de ses chargeurs de rechange pleins
    .range = Sa portée courte, en hex
    .calibre = Par exemple 7.62x39, ou arrow
    .rename = Son nouveau nom
    .class = Par exemple rifle, pistol, melee ou grenade
    .skill = Si ce n'est pas celle de sa catégorie
    .blast = Puissance du souffle
    .bonus = Le bonus d'une spécialité à chaque jet avec elle
    .reliability = 5 au départ
    .count = La quantité, pour les grenades
    .weight = Poids à l'unité, comme 1 ou 1/4
    .as = À qui : noms (avec virgules), un groupe, party, stash ou un véhicule ; vous par défaut

command_heal = Retirer des dégâts, du stress ou une blessure, donner les premiers secours ou rallier
    .damage = Points de dégâts
    .target = Noms séparés par des virgules, ou party ; vous par défaut
    .stress = Points de stress
    .injury = La blessure ou l'état qui prend fin
    .aid = Faire plutôt un jet d'Aide médicale sur la cible
    .modifier = Pour secourir ou rallier : un modificateur comme +1, ou des scores
    .as = Pour secourir ou rallier : qui aide
    .rally = Faire un jet de Commandement sur une cible mise hors de combat par le stress
    .location = Version 2.2 : la localisation, si plusieurs sont touchées

command_help = Comment lancer et pousser, et tout le reste
    .topic = Le sujet à consulter

command_history = Les anciens jets de ce salon, et la chance de chacun
    .player = Seulement les jets de ce joueur
    .show = Les jets, la chance comparée à la moyenne, ou un tableur
    .everywhere = Tous les salons de cette campagne qui vous sont ouverts (exige Gérer le serveur)

command_init = Gérer l'initiative dans ce salon

command_init_add = Ajouter un PNJ, ou un groupe de PNJ qui agissent ensemble
    .name = Par exemple Sniper ou Soldiers. Un PNJ de ce nom, d'ici ou d'un pack, y est lié
    .count = L'effectif du groupe
    .hidden = Cacher aux joueurs son nom et sa place dans l'ordre
    .rating = Anciens jeux : Novice, Experienced, Veteran, Elite ou Animal
    .initiative = Anciens jeux, sans fiche : le score d'initiative
    .modifier = Variantes aléatoires de la v2.2 : ajouté au d10
    .agility = Anciens jeux : la plus haute agit en premier dans une phase
    .coolness = Variantes aléatoires et par agilité de la v2.2 : résiste à la panique
    .level = White Box : résiste à la panique, et s'ajoute au score d'un PNJ
    .side = White Box : un camp autre que Players et Enemies

command_init_back = Revenir un tour en arrière

command_init_conditions = Fixer la lumière, la météo et la portée du combat, pour toute attaque à distance
    .light = La pénombre donne −1, l'obscurité −2 et la fumée −3
    .weather = Forte pluie, neige ou vent donnent −1
    .range = Pour qui ne choisit pas d'autre portée pour sa cible

command_init_deal = Commencer le round 1 ; en 4e édition, en distribuant une carte à chacun
    .surprise = 4e édition : qui attaque par surprise, et prend la carte 1
    .ambush = 4e édition : qui a réussi une embuscade : players, npcs, ou des noms (avec virgules)
    .again = 4e édition : redistribuer en plein combat, et recommencer ce round

command_init_end = Terminer le combat

command_init_hide = Soustraire un PNJ à la vue des joueurs
    .name = Le PNJ ou le groupe

command_init_join = Rejoindre le combat
    .name = Le nom de votre personnage
    .awareness = 4e édition : avec Sens du combat, tirer deux cartes et en garder une
    .initiative = Anciens jeux, sans fiche : le score d'initiative
    .modifier = Variantes aléatoires de la v2.2 : ajouté au d10
    .agility = Anciens jeux : la plus haute agit en premier dans une phase
    .coolness = Variantes aléatoires et par agilité de la v2.2 : résiste à la panique
    .level = White Box : résiste à la panique, et s'ajoute au score d'un PNJ
    .side = White Box : un camp autre que Players et Enemies

command_init_mark = Marquer un combattant : à terre, sous suppression, en surveillance ou autre
    .name = Un combattant, un groupe, ou un membre d'un groupe
    .mark = Par exemple prone
    .rounds = Elle prend fin après ce nombre de rounds
    .remove = Retirer la marque au lieu de la poser

command_init_next = Passer au tour suivant
    .anyway = Même si une touche n'est pas encore appliquée

command_init_remove = Retirer un combattant du combat
    .name = Un combattant, un groupe, ou un membre d'un groupe

command_init_reveal = Montrer un PNJ caché aux joueurs
    .name = Le PNJ caché

command_init_show = Ramener le tableau en bas du salon

command_init_start = Afficher un tableau d'initiative dans ce salon
    .system = Le jeu de la campagne par défaut
    .second_action = v2.2 : en permettre une (variantes aléatoires), ou relever son seuil (variante par agilité)
    .coolness = Variantes aléatoires et par agilité de la v2.2 : quelle valeur de la fiche résiste à la panique
    .secret = 4e édition : les joueurs ne voient que leurs cartes jusqu'à ce que vienne chaque tour

command_init_swap = En 4e édition, à votre tour, proposer un échange de cartes à qui n'a pas encore agi
    .with = De qui vous voulez la carte

command_init_wound = Anciens jeux : fixer la pire blessure d'un combattant, ce qui baisse aussitôt son initiative
    .name = Un combattant, un groupe, ou un membre d'un groupe
    .severity = Légère −1, grave −3, critique −5
    .mistake = Corrige une erreur de saisie : une blessure moindre compte donc aussitôt

command_macro = Vos jets enregistrés

command_macro_delete = Supprimer un de vos jets enregistrés
    .name = La macro

command_macro_list = Vos jets enregistrés dans cette campagne

command_macro_save = Enregistrer un jet sous un nom, utilisable ensuite avec /roll et /odds
    .name = Son nom, comme burst
    .dice = Le jet, comme pour /roll : B C +1 ammo:3

command_mydata = Ce que le bot conserve à votre sujet

command_mydata_erase = Effacer définitivement vos jets, personnages et macros
    .confirm = Le mot erase. Omettez-le pour voir ce qui serait effacé
    .everywhere = Sur tous les serveurs et en MP, pas seulement ici

command_mydata_export = Télécharger ce que le bot conserve à votre sujet
    .everywhere = Sur tous les serveurs et en MP, pas seulement ici

command_npc = Les PNJ du MJ

command_npc_add = MJ : créer des PNJ à partir d'une ligne de scores ou d'un pack
    .name = Un nouveau nom, ou un PNJ d'un pack
    .stats = STR B AGL C, ranged combat C, cuf C
    .count = Combien ; ils sont numérotés
    .from = Le PNJ à copier, si ce n'est pas celui de ce nom
    .game = Celui de la campagne par défaut

command_npc_list = MJ : lister les PNJ

command_npc_remove = MJ : supprimer un PNJ ou une série numérotée
    .name = Soldier 2, ou Soldier pour tous

command_odds = Les probabilités exactes d'un jet, poussé ou non
    .dice = Le jet, comme pour /roll : B C +1 ammo:3, ou recon -1
    .share = Montrer à la table ; sinon, visible de vous seul
    .as = Le personnage qui lancerait
    .with = L'équipement qu'il utiliserait

command_opposed = Faire un jet en opposition. Il vous faut plus de succès, et vous seul pouvez pousser
    .dice = Votre jet, comme recon -1, ou B C
    .against = Un personnage, ou un combattant
    .theirs = Son jet ; la même compétence par défaut
    .player = Le joueur à affronter, au lieu d'un nom
    .as = Qui agit ; votre personnage par défaut
    .with = L'équipement qui subit l'usure

command_owb = Jets et personnages de White Box

command_owb_ageing = En atteignant le niveau 4 ou 5, tester une perte de Dextérité
    .dexterity = Celle de la fiche par défaut
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_ammo = Après trois à cinq fusillades, voir si vous êtes à court de munitions
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_attack = Lancer une attaque, et ses dégâts si elle touche
    .ac = La classe d'armure ascendante de la cible, si aucune fiche ne la donne
    .bonus = Le bonus d'attaque ; celui de la fiche par défaut
    .damage = Par exemple 2d6+1 ; d6 par défaut
    .modifier = Ajouté au bonus
    .naturals = Règle optionnelle : un 20 touche toujours, un 1 rate toujours
    .melee = Pour un tir dans une mêlée : tous ses participants, avec des virgules
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement
    .target = La cible ; sa fiche donne la classe d'armure

command_owb_create = Créer un personnage pour Twilight: 2000, pas à pas
    .name = Le nom du personnage ; vous pouvez aussi le donner à la fin
    .npc = MJ : créer un PNJ
    .level = 1 à 3, ou 4 avec l'accord du MJ ; 1 par défaut
    .abilities = 4d6-4 par défaut
    .play = Dés de vie en d6, d10 ou d20 ; traditional par défaut
    .individual_initiative = Règle optionnelle : tirer un score d'initiative

command_owb_explosion = Lancer 2d6+2 (explosion ou canon de véhicule), et la sauvegarde de la victime pour moitié
    .save = Le nombre à atteindre ; celui de la fiche par défaut
    .helmet = +1 à la sauvegarde
    .modifier = Ajouté à la sauvegarde
    .as = La victime ; votre personnage par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement
    .target = Tous ceux pris dans le souffle, avec des virgules ; chacun fait sa sauvegarde

command_owb_gut = Faire un test de cran pour un exploit désespéré : un d6 sous votre niveau
    .level = Celui de la fiche par défaut
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_initiative = Tirer un score pour l'initiative individuelle optionnelle
    .status = Réservistes et conscrits divisent le dé par deux
    .class = Les tireurs d'élite ajoutent 1 ; les charmeurs et les chauffeurs perdent 1
    .level = Celui de la fiche par défaut
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_melee = Déterminer qui est touché par un tir dans une mêlée
    .names = Tous ses participants, amis ou ennemis, avec des virgules
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement
    .damage = Par exemple d6 : lancé pour la personne touchée

command_owb_panic = Tester la panique d'un personnage renversé ou surpris. En combat, elle le fige au tableau
    .as = Un combattant ou une fiche ; par défaut la vôtre, ou pour un MJ le PNJ dont c'est le tour
    .level = Si ni le tableau ni une fiche ne le donne
    .allow_save = Règle optionnelle : une sauvegarde annule la panique
    .save = Le nombre à atteindre pour cette sauvegarde, si aucune fiche ne le donne
    .by_initiative = Règle optionnelle : tester contre l'initiative individuelle
    .initiative = L'initiative actuelle pour ce test, si ni le tableau ni une fiche ne la donne
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_random = Créer tout un personnage au hasard, d'un coup
    .name = Le nom du personnage ; sinon, j'en choisis un
    .npc = MJ : créer un PNJ
    .level = 1 à 3, ou 4 avec l'accord du MJ ; 1 par défaut
    .abilities = 4d6-4 par défaut
    .play = Dés de vie en d6, d10 ou d20 ; traditional par défaut
    .individual_initiative = Règle optionnelle : tirer un score d'initiative

command_owb_save = Faire un jet de sauvegarde
    .save = Le nombre à atteindre ; celui de la fiche par défaut
    .modifier = Par exemple un bonus de classe contre cette menace
    .against = S'il s'agit de quitter un véhicule détruit, ou du moral
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_search = Chercher des choses cachées ou une embuscade
    .chance = Sur 6 ; 1, sauf si le MJ l'augmente
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_vehicles = Tirer les véhicules de départ : un d6 pour trois personnages
    .characters = Leur nombre ; les fiches du groupe par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_owb_xp = Tirer l'expérience du groupe à la fin d'une mission
    .mission = La mission assignée est accomplie : d6 × 50
    .side_missions = Leur nombre : d6 × 25 chacune
    .abilities = Le nombre d'aptitudes de classe qui l'ont fait avancer : d6 × 10 chacune
    .opponents = La somme de leurs valeurs indiquées
    .vehicle = L'XP d'un combat de véhicule avec d'autres équipiers, qui en prennent un tiers
    .percent = Un bonus dû à de hautes caractéristiques ; celui de chaque fiche par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_pack = Vos propres armes, PNJ et tables

command_pack_show = Afficher une arme, un PNJ, une table ou toute autre entrée, et sa provenance
    .name = L'entrée

command_pack_edit = MJ : saisir la version du livre pour une entrée
    .name = L'entrée
    .roll = Pour une table, la ligne
    .kind = Pour une nouvelle entrée, sa nature

command_pack_export = MJ : enregistrer le pack maison dans un fichier

command_pack_hide = MJ : réserver une table aux MJ
    .table = La table

command_pack_list = Lister les packs de cette campagne

command_pack_load = MJ : charger vos propres armes, armures, PNJ et tables
    .file = Un fichier TOML, CSV ou Markdown, ou un export de Foundry, de 2 Mo au plus
    .replace = Remplacer ou non le pack du même nom. Par défaut, seule une version plus récente le fait
    .hidden = Réserver ses tables aux MJ

command_pack_remove = MJ : retirer un pack. Les fiches gardent ce qu'elles en ont tiré
    .name = Le pack

command_pack_reveal = MJ : rouvrir une table cachée aux joueurs
    .table = La table

command_pack_template = Obtenir des exemples de packs à remplir

command_push = Pousser votre dernier jet dans ce salon

command_request = MJ : demander un jet aux joueurs
    .dice = Par exemple recon -1 # dans les arbres. Anciens jeux : save, ou Observation average
    .who = Noms séparés par des virgules ; tout le monde par défaut
    .player = Un joueur à solliciter
    .with = L'équipement qui subit l'usure

command_roll = Lancer vos dés, comme B C +1 ammo:3
    .dice = Des scores ou une compétence, puis le reste : B C +1 ammo:3 # tir de couverture, ou recon -1
    .ammo = Nombre de dés de munitions ; 0 pour un tir simple
    .modifier = Crans en plus ou en moins, comme +1 ou -2
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement
    .as = Le personnage qui lance
    .with = L'équipement qui subit l'usure

command_status = Le groupe en un coup d'œil, et qui l'on attend
    .public = Montrer à la table

command_table = Lancer sur une table d'un des packs de cette campagne
    .name = La table
    .secret = Pour un MJ : résultat visible de vous seul
    .modifier = Ajouté aux dés

command_undo = Annuler votre dernier jet ou changement dans ce salon ; un MJ annule ceux de tous
    .player = MJ : le dernier changement de qui

command_v22 = Jets et personnages de la version 2.2

command_v22_check = Faire un test de tâche
    .asset = Une compétence ou un attribut de votre fiche, ou leur somme, comme 11
    .difficulty = L'atout compte ×4, ×2, ×1, ÷2 ou ÷4
    .attribute = L'attribut de la compétence, si la fiche ne le donne pas
    .modifier = Ajouté à l'atout
    .direct_fire = De 17 à 20, c'est toujours raté
    .as = Quelle fiche ; la vôtre par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_v22_create = Créer un personnage, cycle par cycle, jusqu'à ce que la guerre éclate
    .name = Le nom du personnage ; vous pouvez aussi le donner à la fin
    .npc = MJ : créer un PNJ
    .outbreak = Début de la guerre : un d10 après chaque cycle, des cycles fixés, ou un seul jet au départ
    .terms = Pour la méthode moderne : les cycles avant la guerre, comme 4 ou 3-5

command_v22_equipment = Dépenser des dés d'équipement dans une catégorie
    .category = Ce qu'il faut tirer
    .dice = Combien en dépenser pour ce jet ; 1 par défaut
    .as = Les dés de qui : party, ou un personnage
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_v22_initiative = Tirer le score d'initiative, ou le Sang-froid, d'un nouveau personnage
    .status = Miliciens, volontaires et agents du gouvernement lancent comme des conscrits
    .bonus = +1 : troupes d'élite, ou deux cycles dans le crime ou dans une même force de l'ordre
    .support = −1 : soutien, non-officier de l'armée de l'air ou de l'aviation, ou renseignement militaire
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_v22_panic = Tester la panique d'un personnage renversé ou surpris. En combat, elle le fige au tableau
    .as = Un combattant ou une fiche ; par défaut la vôtre, ou pour un MJ le PNJ dont c'est le tour
    .initiative = L'initiative actuelle, après blessures, si ni le tableau ni une fiche ne la donne
    .coolness = Ou le Sang-froid actuel, pour les variantes qui l'utilisent
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_v22_pool = Afficher les dés d'équipement de chacun, ou donner des vôtres au groupe
    .give_military = Dés de cycles militaires à donner
    .give_other = Autres dés à donner
    .as = Qui donne ; votre personnage par défaut
    .military_terms = Sans fiche : compter les dés pour ce nombre de cycles militaires
    .agent_terms = Sans fiche : et ce nombre de cycles comme agent du gouvernement

command_v22_random = Créer tout un personnage au hasard, d'un coup
    .name = Le nom du personnage ; sinon, j'en choisis un
    .npc = MJ : créer un PNJ
    .outbreak = Début de la guerre : un d10 après chaque cycle, des cycles fixés, ou un seul jet au départ
    .terms = Pour la méthode moderne : les cycles avant la guerre, comme 4 ou 3-5

command_v22_vehicles = Tirer les véhicules de départ selon le livre : un d6 pour trois personnages
    .characters = Leur nombre ; les fiches du groupe par défaut
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_v22_wounds = MJ : indiquer, d'après votre livre, les dégâts qui causent chaque blessure
    .slight = Au-delà de ce pourcentage de la capacité de vie d'une localisation ; 0 pour tout dégât
    .serious = Au-delà de ce pourcentage, comme 100
    .critical = Au-delà de ce pourcentage, comme 200

command_v22_war = Tirer le moment où la guerre éclate
    .outbreak = Début de la guerre : un d10 après chaque cycle, des cycles fixés, ou un seul jet au départ
    .terms = Pour la méthode moderne : les cycles avant la guerre, comme 4 ou 3-5
    .after_term = Pour la méthode classique : lancer pour ce cycle seulement
    .title = À quoi sert le jet
    .visibility = secret : visible de vous seul. blind : visible d'un MJ seulement

command_map = La carte tactique du combat

command_map_new = Donner une carte tactique au combat : vierge, générée ou enregistrée
    .scene = field, forest road, village, ruins, ou une carte enregistrée ; vierge par défaut
    .size = Colonnes par lignes, jusqu'à 52x40 ; 20x14 par défaut
    .seed = Le même nombre redonne le même décor
    .distance = La distance de départ entre les camps, en hex

command_map_paint = Peindre du terrain, des murs, des collines ou de la fumée
    .hexes = Par exemple G7, la ligne C4-F4, la zone C4:F8, ou all
    .terrain = Par exemple forest, wall, smoke ou clear
    .side = Pour un mur ou une porte ; par défaut, le long d'une ligne ou autour d'une zone

command_map_place = Placer des combattants sur la carte
    .name = Un combattant, un groupe, party, ou des noms séparés par des virgules
    .at = Un hex, plusieurs pour un groupe, ou off

command_map_remove = Retirer la carte tactique ; le combat continue sans elle

command_map_save = Garder cette carte dans le pack maison, pour la réutiliser
    .name = Son nom

command_map_show = La carte entière, avec positions et distances, pour vous seul

command_move = Se déplacer sur la carte tactique
    .to = Un hex, une direction, cover, toward (vers) ou away from (loin de) suivi d'un nom
    .roll = Lancer aussitôt Mobilité, si cela peut vous mener plus loin
    .successes = Ceux d'un jet de Mobilité que vous avez fait vous-même
    .as = Qui se déplace, ou tout un groupe ; par défaut, celui des vôtres dont c'est le tour

command_vehicle = Les véhicules du groupe, et ceux de l'ennemi

command_vehicle_add = Ajouter un véhicule d'un pack ou d'après des valeurs ; sans option, en choisir ou en tirer un
    .name = Un véhicule d'un pack, ou le nom à lui donner
    .model = Le véhicule du pack, s'il doit porter un autre nom
    .figures = Exemple : armor 1, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6
    .weapons = Ses armes montées, séparées par des virgules, ou none
    .enemy = MJ : seuls les MJ voient ses valeurs et l'utilisent

command_vehicle_show = La fiche d'un véhicule, avec des boutons pour monter, changer de place et faire le plein
    .name = Par défaut, celui où vous êtes, ou le seul du groupe

command_vehicle_board = Monter dans un véhicule, ou changer de place
    .name = Par défaut, celui où vous êtes, ou le seul du groupe
    .seat = Par défaut, la première place libre parmi conducteur, canonnier et passager
    .exposed = Si vous vous penchez dehors, au risque d'être touché directement
    .as = Un personnage, un groupe, party, ou des noms séparés par des virgules

command_vehicle_leave = Descendre d'un véhicule
    .as = Un personnage, un groupe, party, ou des noms séparés par des virgules

command_vehicle_drive = Conduire dans un combat sans carte tactique, ou tenter de dégager un véhicule embourbé
    .as = Le conducteur, si ce n'est pas votre personnage

command_vehicle_fuel = Mettre du carburant dans le réservoir d'un véhicule, ou en retirer
    .liters = 20, -5, =40 ou full ; par défaut, pris dans sa cargaison et la réserve
    .name = Par défaut, celui où vous êtes, ou le seul du groupe

command_vehicle_edit = Modifier les valeurs ou l'état d'un véhicule
    .name = Par défaut, celui où vous êtes, ou le seul du groupe
    .figures = Celles qui changent, par exemple : armor 4/3/2, trailer, no radio
    .weapons = Toutes celles à monter, de sa cargaison ou d'un pack, ou none
    .outside = La cargaison portée à l'extérieur, avec des virgules, ou none
    .reliability = Sa fiabilité actuelle
    .facing = Son orientation sur la carte
    .stuck = S'il est embourbé
    .wrecked = Si c'est une épave
    .alcohol = Si son moteur a été converti à l'alcool
    .hidden = MJ : place un véhicule vide dans le combat, caché ou visible
    .enemy = MJ : false le remet au groupe
    .rename = Son nouveau nom

command_vehicle_repair = Lancer Tech pour réparer un véhicule, le convertir à l'alcool ou démonter une épave
    .name = Par défaut, celui où vous êtes, ou le seul du groupe
    .job = La réparation la plus urgente par défaut
    .modifier = Par exemple +1 ou -2
    .with = Les outils, qui subissent l'usure d'une poussée
    .as = Le mécanicien, si ce n'est pas votre personnage

command_vehicle_remove = Supprimer un véhicule et sa cargaison
    .name = Le véhicule
