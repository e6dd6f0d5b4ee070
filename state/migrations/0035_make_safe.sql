-- Making safe takes a rank of its own, above a complaint and below danger to a person.

update cases set danger = danger + 1 where danger >= 2;
