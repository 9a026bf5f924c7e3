no_oddity_is_new: insert into raw.known_oddities values ('', ''); insert into oddities values ('checks', 'new', '')
