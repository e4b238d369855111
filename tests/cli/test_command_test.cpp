#include <cli/test_log.hpp>
#include <fulcrum/sim/prop.hpp>
#include <support/terminal.hpp>

#include <doctest/doctest.h>

#include <atomic>
#include <condition_variable>

namespace fulcrum::test {
namespace {

std::string corridor_level(const std::string& more = "") {
    return "fulcrum: 1\nentities:\n  floor: {kind: block, at: [0, -0.5], size: [40, 1]}\n"
           "  hero: {kind: player}\n  exit: {kind: goal, at: [3, 1], size: [1, 2]}\n" +
           more;
}

std::string corridor_run(double seconds, int way, const std::string& level = "level.yaml") {
    return "fulcrum: 1\nlevel: " + level + "\nduration: " + std::to_string(seconds) +
           "\ninputs: [{time: 0, move: [" + std::to_string(way) +
           ", 0]}]\nexpect: [{signal: exit.reached, by: 1}]\n";
}

struct LoggedTests {
    explicit LoggedTests(std::optional<int> width) : log(context, {{"a"}, {"b"}, {"c"}}, width) {}

    Kinds kinds;
    std::ostringstream out;
    std::ostringstream err;
    cli::Context context{kinds, out, err};
    cli::TestLog log;
};

}  // namespace

TEST_CASE_FIXTURE(Terminal, "test prints the same on any number of threads") {
    write("level.yaml", corridor_level());
    write("a.run.yaml", corridor_run(20, 1));  // The first to start is the last to end.
    write("b.run.yaml", corridor_run(1, 0));
    write("c.run.yaml", "fulcrum: 1\nduration: soon\n");
    write("d.run.yaml", corridor_run(1, 1));
    CHECK(fulcrum({"test", path(""), "--jobs", "1"}) == 2);
    CHECK(out == "[1/4] ok     " + path("a.run.yaml").string() + "\n[2/4] FAILED " +
                     path("b.run.yaml").string() + "\n[3/4] ERROR  " + path("c.run.yaml").string() +
                     "\n[4/4] ok     " + path("d.run.yaml").string() +
                     "\n2 passed, 1 failed, 1 could not be played\n");
    CHECK(mentions(err, "b.run.yaml:5:11: error: expected `exit.reached` to be on by 1 s, but it was off"));
    const std::string alone = out;
    CHECK(fulcrum({"test", path(""), "-j", "4"}) == 2);
    CHECK(out == alone);
    CHECK(err.find("b.run.yaml:5:11") < err.find("c.run.yaml:2:1"));
    CHECK(fulcrum({"test", path(""), "-j", "0"}) == 2);
    CHECK(mentions(err, "--jobs"));
}

TEST_CASE_FIXTURE(Terminal, "test plays runs at the same time, and a kind that throws spoils only its own") {
    std::mutex mutex;
    std::condition_variable arrival;
    int arrived = 0;
    std::atomic<int> met = 0;
    kinds.add({{.name = "game:meeting"}, {}, [&](Setup&) -> std::unique_ptr<Prop> {
                   std::unique_lock lock(mutex);
                   ++arrived;
                   arrival.notify_all();
                   met +=
                       arrival.wait_for(lock, std::chrono::seconds{60}, [&] { return arrived == 2; }) ? 1 : 0;
                   throw std::runtime_error("the meeting is over");
               }});
    write("level.yaml", corridor_level());
    write("odd.yaml", corridor_level("  it: {kind: 'game:meeting'}\n"));
    write("a.run.yaml", corridor_run(1, 1, "odd.yaml"));
    write("b.run.yaml", corridor_run(1, 1, "odd.yaml"));
    write("c.run.yaml", corridor_run(1, 1));
    CHECK(fulcrum({"test", path(""), "--jobs", "2"}) == 2);
    CHECK(met == 2);
    CHECK(mentions(err, "the meeting is over"));
    CHECK(out.ends_with("1 passed, 0 failed, 2 could not be played\n"));
}

TEST_CASE_FIXTURE(Terminal, "a failure tells of a death that came before it") {
    write("level.yaml", corridor_level("  spikes: {kind: hazard, at: [2, 0.5], size: [0.5, 1]}\n"));
    CHECK(fulcrum({"test", write("a.run.yaml", corridor_run(1, 1))}) == 1);
    CHECK(mentions(err, "and was never on; a player died at 0."));
}

TEST_CASE("JUnit XML holds no character that XML forbids") {
    const std::string name = "a\x01\n\"]]>\xff\xef\xbf\xbf\xed\xa0\x80é";
    const std::vector<cli::TestResult> results{{name, cli::Status::failed, {{.file = name, .cause = name}}}};
    const std::string xml = cli::junit_xml(results);
    // Stray bytes, those of a surrogate among them, are read as Latin-1.
    CHECK(mentions(xml, "name=\"a&#60;U+0001&#62;&#60;U+000A&#62;&#34;]]&#62;ÿ&#60;U+FFFF&#62;"
                        "í&#60;U+00A0&#62;&#60;U+0080&#62;é\""));
    for (const char* forbidden : {"\x01", "]]>", "\xff", "\xef\xbf\xbf", "\xed\xa0"}) {
        CHECK_FALSE(mentions(xml, forbidden));
    }
}

TEST_CASE("on a terminal, progress is one line that fits and is taken away") {
    LoggedTests tests(44);
    tests.log.add(1, {"b", cli::Status::failed});
    tests.log.show(2);
    CHECK(tests.out.str().empty());
    CHECK(tests.err.str() == "1 of 3 played in 2 s, 1 not passed; waiting");
    tests.log.add(0, {"a"});
    tests.log.add(2, {"c"});
    tests.log.finish();
    CHECK(tests.err.str().ends_with("waiting\r\x1b[K"));
    CHECK(tests.out.str().starts_with("[1/3] ok     a\n[2/3] FAILED b\n[3/3] ok     c\n"));
}

TEST_CASE("in a log, progress is a plain line after each long silence") {
    LoggedTests tests(std::nullopt);
    tests.log.add(0, {"a"});
    for (const double seconds : {1.0, 10.0, 11.0, 12.0}) {
        tests.log.show(seconds);
    }
    CHECK(tests.out.str() == "[1/3] ok     a\n");
    CHECK(tests.err.str() == "1 of 3 played in 11 s; waiting for b\n");
}

}  // namespace fulcrum::test
