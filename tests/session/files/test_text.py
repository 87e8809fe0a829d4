import pytest

from game.session.files.text import decoded

WESTERN = ["Café", "Señor’s “big” table – €5", "à la carte", "£5 «mesa»", "½ press…", "g½"]
OTHERS = ["Привет", "שלום", "系统", "🎲 dice", "─" * 60]
FORMS = ["name={}\nput=1", "#{}\nbet 5 dp\n", "odds=2#{}", "# {}\n" + "bet 5 on field\n" * 400]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_short_and_long_files_read_as_they_were_written(encoding, end):
    words = WESTERN + OTHERS * (encoding in UNICODE)
    texts = [form.format(word) for form in FORMS for word in words]
    assert [decoded(text.replace("\n", end).encode(encoding)) for text in texts] == texts


def test_an_empty_file_is_text_and_a_picture_is_not():
    assert decoded(b"") == ""
    assert decoded(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") is None
