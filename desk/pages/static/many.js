// A large selection is worked through in parts. With no refusal to read, go on to the next.
document.querySelector("form[data-go-on]")?.requestSubmit();
