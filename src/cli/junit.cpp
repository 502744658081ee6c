#include "cli/junit.hpp"

#include <boost/algorithm/string/join.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace ember {
namespace {

/// XML has no way at all to write control characters, or bytes that are not UTF-8.
std::string xml_text(const std::string& text)
{
    std::u32string letters = boost::locale::conv::utf_to_utf<char32_t>(text);
    std::ranges::replace_if(
        letters,
        [](char32_t letter) {
            return (letter < U' ' && letter != U'\n') || letter == 0xfffe || letter == 0xffff;
        },
        U'\ufffd');
    return boost::locale::conv::utf_to_utf<char>(letters);
}

void add_messages(pugi::xml_node test, const char* element, const std::vector<std::string>& lines)
{
    if (lines.empty()) return;
    pugi::xml_node node = test.append_child(element);
    node.append_attribute("message") = xml_text(lines.front()).c_str();
    node.text() = xml_text(boost::join(lines, "\n")).c_str();
}

} // namespace

std::string junit_report(std::span<const TestResult> results)
{
    pugi::xml_document document;
    pugi::xml_node all = document.append_child("testsuites");
    pugi::xml_node suite = all.append_child("testsuite");
    double seconds = 0;
    for (const TestResult& result : results) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("name") = xml_text(result.file.stem().string()).c_str();
        test.append_attribute("classname") =
            xml_text(result.file.has_parent_path() ? result.file.parent_path().string() : ".").c_str();
        test.append_attribute("file") = xml_text(result.file.string()).c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        add_messages(test, "error", result.errors);
        add_messages(test, "failure", result.failures);
        seconds += result.seconds;
    }
    for (pugi::xml_node node : {all, suite}) {
        node.append_attribute("name") = "scenarios";
        node.append_attribute("tests") = results.size();
        node.append_attribute("failures") =
            std::ranges::count_if(results, [](const TestResult& result) { return !result.failures.empty(); });
        node.append_attribute("errors") =
            std::ranges::count_if(results, [](const TestResult& result) { return !result.errors.empty(); });
        node.append_attribute("time") = fmt::format("{:.3f}", seconds).c_str();
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace ember
