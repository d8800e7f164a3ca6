import collections

import pytest

from keras_qa import augment, data
from keras_qa.augment.translators import format_marian_prompt
from keras_qa.cli import main
from keras_qa.data import Example, GoldAnswer
from tests import factories
from tests.augment.checkpoints import save_marian

CONTEXT = "It rained all day on the coast. The keeper of the lighthouse lives in Oslo.  He is old."
ADVERBS = ["now", "still", "too", "also", "then", "here", "again", "yet", "so"]


class StubTranslator:
    """Back-translation `j` of translation `i` appends a distinct adverb and rewords a phrase."""

    name = "stub"

    def __init__(self, fail_after=None):
        self.sent, self.fail_after = [], fail_after

    def __call__(self, sentences, source, target, beams):
        if len(self.sent) == self.fail_after:
            raise KeyboardInterrupt
        self.sent.append((target, sentences))
        if target != "en":
            return [[f"{i}{sentence[::-1]}" for i in range(beams)] for sentence in sentences]
        return [
            [
                f"{text[:1:-1]} {ADVERBS[int(text[0]) * beams + j]}.".replace("of the", "of a")
                for j in range(beams)
            ]
            for text in sentences
        ]


def make_example(answer, **kwargs):
    answers = (GoldAnswer.locate(answer, CONTEXT),) if answer else ()
    return Example(f"Which {answer}?", CONTEXT, answers, id=answer, title="t", **kwargs)


def test_back_translate_keeps_realigns_or_drops_answers_and_translates_once():
    examples = [
        *map(make_example, ["Oslo", "The keeper of the lighthouse", "Rome"]),
        make_example("", is_impossible=True),
    ]
    translator = StubTranslator()
    augmented, stats = augment.back_translate(examples, translator, ["fr"], beams=3)
    assert [[text for text, _ in e.answers] for e in augmented] == [
        ["Oslo"],
        ["The keeper of a lighthouse"],
        [],
    ]
    assert [e.question for e in augmented] == [examples[i].question for i in (0, 1, 3)]
    assert augmented[2].is_impossible and augmented[0].id == "Oslo-fr"
    assert all(e.context.startswith(text, start) for e in augmented for text, start in e.answers)
    assert len({e.context for e in augmented}) == 1
    assert (stats.sentences, stats.kept, stats.realigned, stats.dropped) == (3, 1, 1, 1)
    assert [(target, len(texts)) for target, texts in translator.sent] == [("fr", 3), ("en", 3)]


def test_back_translate_keeps_sentences_that_an_answer_crosses():
    (new,), stats = augment.back_translate(
        [make_example("Oslo.  He")], StubTranslator(), ["de"], beams=2
    )
    assert new.context.endswith(CONTEXT[31:]) and new.context != CONTEXT and stats.changed == 1
    assert new.context[slice(*new.spans[0])] == "Oslo.  He"


def test_back_translate_samples_usable_paraphrases_uniformly_and_reproducibly():
    def translate_losing_answer(sentences, source, target, beams):
        results = StubTranslator()(sentences, source, target, beams)
        return [[t.replace("Oslo", "Rome") if " now" in t else t for t in r] for r in results]

    def sample_adverb(seed):
        (new,), _ = augment.back_translate(
            [make_example("Oslo")], translate_losing_answer, ["fr"], 2, seed
        )
        return new.context.split("Oslo ")[1].split(".")[0]

    counts = collections.Counter(map(sample_adverb, range(300)))
    assert counts.keys() == {"still", "too", "also"} and min(counts.values()) > 75
    assert sample_adverb(5) == sample_adverb(5)


def test_back_translate_file_resumes_and_shards(tmp_path, monkeypatch):
    monkeypatch.setattr("keras_qa.augment.paraphrasing._SENTENCES_PER_BATCH", 5)
    examples, output = factories.make_examples(9), tmp_path / "a.json.gz"
    expected, _ = augment.back_translate(examples, uninterrupted := StubTranslator(), beams=2)
    with pytest.raises(KeyboardInterrupt):
        augment.back_translate_file(examples, output, StubTranslator(fail_after=13), beams=2)
    with pytest.raises(ValueError, match="beams was 2 and is 3"):
        augment.back_translate_file(examples, output, StubTranslator(), beams=3)
    with (tmp_path / "a.json.gz.progress").open("a") as log:
        log.write('[["cut sh')
    augment.back_translate_file(examples, output, resumed := StubTranslator(), beams=2)
    assert data.read(output) == expected and len(expected) == 36
    assert 4 < len(resumed.sent) < len(uninterrupted.sent) and list(tmp_path.iterdir()) == [output]

    sharded = []
    for index in (1, 2):
        augment.back_translate_file(examples, output, StubTranslator(), beams=2, shard=(index, 2))
        sharded += data.read(output)
    assert sorted(sharded, key=repr) == sorted(expected, key=repr)


def test_ctranslate2_translator_runs_marian_checkpoint(tmp_path):
    directory = save_marian(tmp_path / "en-fr")
    translator = augment.CTranslate2Translator(str(tmp_path / "{source}-{target}"))
    results = translator(["He is old.", CONTEXT], "en", "fr", beams=2)
    assert [len(set(beams)) for beams in results] == [2, 2]
    assert set("".join(results[0] + results[1])) == {"o"}
    with pytest.raises(ValueError, match="translates in one direction"):
        augment.CTranslate2Translator(directory)(["He is old."], "en", "fr", 1)


@pytest.mark.parametrize(
    "target, language_ids, expected",
    [
        ("fr", [], ""),
        ("fr", ["es", "fr"], ">>fr<< "),
        ("en", ["deu", "eng"], ">>eng<< "),
        ("ar", ["ara"], ">>ara<< "),
        ("pt:por", ["pob", "por"], ">>por<< "),
    ],
)
def test_format_marian_prompt_selects_language_token(target, language_ids, expected):
    assert format_marian_prompt(target, ["a", *(f">>{i}<<" for i in language_ids)]) == expected


def test_augment_command_sends_language_token_and_protects_files(tmp_path, monkeypatch, capsys):
    save_marian(tmp_path / "en-zh", extra_tokens=[">>cmn_Hans<<", ">>yue<<"])
    save_marian(tmp_path / "zh-en")
    monkeypatch.chdir(tmp_path)
    factories.write_squad(tmp_path / "train.json", factories.make_examples(1))
    other = factories.write_squad(tmp_path / "other.json", factories.make_examples(2))
    first_tokens, generate = [], augment.engines.Seq2SeqEngine.generate

    def record_first_token(self, inputs, **options):
        first_tokens.append(inputs[0][0])
        return generate(self, inputs, **options)

    monkeypatch.setattr(augment.engines.Seq2SeqEngine, "generate", record_first_token)
    command = ["augment", "--data=train.json", "--translator={source}-{target}", "--beams=2"]
    for flags, message in [
        ("--output=new.json --pivot=zh", "zh:ID, with one of cmn_Hans, yue"),
        ("--output=other.json", "pass --overwrite"),
        ("--output=train.json --overwrite", "is the data file"),
    ]:
        with pytest.raises(SystemExit, match="2"):
            main([*command, *flags.split()])
        assert message in capsys.readouterr().err
    assert data.read(other) == factories.make_examples(2)

    command += ["--output=other.json", "--pivot=ZH:cmn_Hans"]
    main([*command, "--overwrite"])
    assert first_tokens[0] == ">>cmn_Hans<<" and "100.0% dropped" in capsys.readouterr().out
    main(command)  # The command's own output needs no --overwrite.
    assert other.read_text().startswith('{"created_by": "keras-qa augment"')
