import pytest

from game.session.files.text import decoded

WESTERN = ["Café", "Señor’s “big” table – €5", "à la carte", "£5 «mesa»", "½ press…", "g½", "ÄÖÜ"]
OTHERS = ["Привет", "שלום", "系统", "🎲 dice", "─" * 60]
FORMS = [
    "name={}\nput=1",
    "#{}\nbet 5 dp\n",
    "odds=2#{}",
    "unbet#{}",
    "# {}\n" + "bet 5 on field\n" * 400,
]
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


@pytest.mark.parametrize("stray", [b"\0", b"\0\0", b"\0" * 41])
@pytest.mark.parametrize("at", [2, 3, 4, 13, 14])
def test_a_stray_nul_is_not_taken_for_utf_16(stray, at):
    line = b"bet 5 on pass\n"
    assert decoded(line[:at] + stray + line[at:]) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_may_start_with_any_letter(encoding):
    assert decoded("Été\r8\r6".encode(encoding)) == "Été\n8\n6"
