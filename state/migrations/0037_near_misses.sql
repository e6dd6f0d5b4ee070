-- An event's page counts the claims near it that are in none, without reading those that are in it.
create index cases_outside_events on cases (postcode, lost_to)
    where event is null and postcode is not null;
