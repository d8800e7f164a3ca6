import base64
import shutil
import threading

import pytest

from keras_qa.visualization.demo import serve_demo
from tests.factories import FACT, FILLER, MARKUP_TEXT, QUESTION
from tests.retrieval.factories import write_pdf

pytest.importorskip("gradio")

# The browser can reach only the page.
BROWSER_FLAGS = [
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-quic",
    "--window-size=1200,1400",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Returns false if the page prevented the default action, which is to open the file.
DROP_SCRIPT = """
const [target, files] = arguments, dataTransfer = new DataTransfer();
for (const [name, base64] of files)
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], name));
return target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
"""


class DemoPage:
    def __init__(self, driver):
        self.driver = driver

    def find_element(self, selector):
        return self.driver.find_element("css selector", selector)

    def get_text(self):
        return self.find_element("#text textarea").get_attribute("value")

    def wait_for_text(self, selector, expected):
        from selenium.webdriver.support.wait import WebDriverWait

        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        WebDriverWait(self.driver, 90, 0.1).until(
            lambda driver: expected in driver.execute_script(script, selector)
        )

    def drop_files(self, selector, files):
        encoded = [(name, base64.b64encode(content).decode()) for name, content in files.items()]
        assert not self.driver.execute_script(DROP_SCRIPT, self.find_element(selector), encoded)
        self.wait_for_text("#status", next(iter(files)))

    def submit_question(self, question):
        field = self.find_element("#question textarea, #question input")
        field.clear()
        field.send_keys(question)
        self.find_element("#ask").click()

    def ask_question(self, question):
        """Returns the answer's cell in the table."""
        self.submit_question(question)
        self.wait_for_text("#result caption", question)
        return self.find_element("#result td:nth-child(2)").text


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    webdriver = pytest.importorskip("selenium.webdriver")
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("chromium and chromedriver are not on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in (*BROWSER_FLAGS, f"--user-data-dir={tmp_path_factory.mktemp('profile')}"):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        driver.implicitly_wait(90)
        yield driver


@pytest.fixture(scope="module")
def page(driver, default_model):
    """One page for all tests, since loading it takes seconds. Each test drops its own files."""
    with serve_demo(lambda name: default_model) as blocks:
        assert blocks.local_url.startswith("http://127.0.0.1:") and not blocks.share_url
        driver.get(blocks.local_url)
        yield DemoPage(driver)


def test_demo_marks_answer_and_keeps_markup_as_text(page, tmp_path):
    (tmp_path / "markup.txt").write_text(f"{FACT}\n{MARKUP_TEXT}")
    page.find_element("input[type=file]").send_keys(str(tmp_path / "markup.txt"))
    page.wait_for_text("#status", "Attached: markup.txt")
    assert page.ask_question("When was the lighthouse completed?") == "1874"
    assert page.find_element("#result mark").text == "1874"
    assert f"\n{MARKUP_TEXT[:-3]}" in page.find_element("#result").text
    assert page.driver.execute_script("return window.ran") is None
    resources = page.driver.execute_script("return performance.getEntriesByType('resource')")
    assert [item["name"] for item in resources if "127.0.0.1" not in item["name"]] == []


def test_demo_second_drop_replaces_first(page):
    page.drop_files("#text textarea", {"first.txt": FILLER.encode()})
    assert page.get_text() == FILLER
    page.drop_files("body", {"second.txt": FACT.encode()})
    assert page.get_text() == FACT
    assert page.find_element("#status").text == "Attached: second.txt"


def test_demo_unanswerable_question_marks_nothing(page):
    page.drop_files("body", {"fact.txt": FACT.encode()})
    assert page.ask_question("What do penguins eat?") == "No answer found"
    result = page.find_element("#result").get_attribute("innerHTML")
    assert "No answer in this text" in result and "<mark" not in result


def test_demo_refused_file_clears_text_and_result(page):
    page.drop_files("body", {"valid.txt": FACT.encode()})
    assert page.ask_question(QUESTION) == "Margaret Olsen"
    page.drop_files("body", {"image.png": b"\x89PNG\xff\xfe\xfd"})
    assert page.find_element("#status").text.startswith("Refused: ")
    assert page.get_text() == page.find_element("#result").text == ""
    page.submit_question(QUESTION)
    page.wait_for_text("#result", "Enter a question and a text")


def test_demo_answers_from_several_files(page, tmp_path):
    pdf = write_pdf(tmp_path / "coast.pdf", [FILLER[:80], FACT]).read_bytes()
    page.drop_files("body", {"coast.pdf": pdf, "hills.md": FILLER.encode(), "bad.pdf": b"?"})
    status = page.find_element("#status").text
    assert status.startswith("Attached: coast.pdf, hills.md\nRefused: bad.pdf cannot be read")
    assert page.ask_question(QUESTION) == "Margaret Olsen"
    assert "coast.pdf, page 2" in page.find_element("#result").text


def test_demo_answers_question_sent_while_another_runs(page, default_model, monkeypatch):
    page.drop_files("body", {"queued.txt": FACT.encode()})
    is_released, answer = threading.Event(), default_model.answer

    def answer_after_release(*arguments, **options):
        is_released.wait(90)
        return answer(*arguments, **options)

    monkeypatch.setattr(type(default_model), "answer", staticmethod(answer_after_release))
    page.submit_question(QUESTION)
    page.submit_question("In what year was it completed?")
    is_released.set()
    page.wait_for_text("#result td:nth-child(2)", "1874")
