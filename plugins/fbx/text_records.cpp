// A text record is `Name: value, value { children }`. Its values may run over many lines, and `;` starts a comment.

#include "records.h"

#include "core/text.h"

#include <charconv>

namespace corbel::fbx {

namespace {

bool isGap(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ',';
}

bool endsWord(char letter) {
    return isGap(letter) || letter == ':' || letter == ';' || letter == '"' || letter == '{' || letter == '}';
}

/// A word, a name with its colon, a brace, or a string with its quotes. Empty at the end.
std::string_view takeToken(std::string_view& rest) {
    while (!rest.empty() && (isGap(rest[0]) || rest[0] == ';')) {
        rest.remove_prefix(rest[0] == ';' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
    }
    std::size_t size = 1;
    if (rest.starts_with('"')) {
        size = std::min(rest.find('"', 1), rest.size()) + 1;
    } else if (!rest.empty() && !endsWord(rest[0])) {
        size = std::ranges::find_if(rest, endsWord) - rest.begin();
        size += rest.substr(size).starts_with(':') ? 1 : 0;
    }
    const std::string_view token = rest.substr(0, size);
    rest.remove_prefix(token.size());
    return token;
}

} // namespace

std::optional<Datum> takeTextValue(std::string_view& data) {
    const std::string_view token = takeToken(data);
    if (token.empty()) {
        return std::nullopt;
    }
    if (token.starts_with('"')) {
        return Datum{.text = token.substr(1, token.size() - 2), .isText = true};
    }
    const char* first = token.data() + (token.starts_with('+') ? 1 : 0);
    const char* last = token.data() + token.size();
    Datum datum;
    if (std::from_chars(first, last, datum.whole).ptr == last) {
        datum.number = static_cast<double>(datum.whole);
    } else if (std::from_chars(first, last, datum.number).ptr != first) {
        datum.whole = wholeOf(datum.number);
    } else {
        datum = {.text = token, .isText = true};
    }
    return datum;
}

Result<RecordTree> parseText(std::string_view bytes) {
    const auto damagedAt = [&](std::string_view token) {
        return fail(Text::tr("It is damaged or cut short, at line %1. Export it again from the program that made it.")
                        .arg(std::count(bytes.data(), token.data(), '\n') + 1));
    };
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string_view rest = bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    RecordTree tree;
    std::vector<Record*> open{&tree.root};
    Record* latest = nullptr; // It may still get values or children.
    int count = 0;
    for (std::string_view token = takeToken(rest); !token.empty(); token = takeToken(rest)) {
        if (token.ends_with(':') && !token.starts_with('"')) {
            CORBEL_TRY(checkRecordLimits(static_cast<int>(open.size()), ++count));
            latest = &open.back()->children.emplace_back(Record{token.substr(0, token.size() - 1), rest.substr(0, 0)});
        } else if (token == "}" && open.size() > 1) {
            open.pop_back();
            latest = nullptr;
        } else if (count == 0) {
            return fail(Text::tr("It is not an FBX file. Check that it is the right file."));
        } else if (!latest || token == "}") {
            return damagedAt(token);
        } else if (token == "{") {
            open.push_back(std::exchange(latest, nullptr));
        } else {
            latest->data = {latest->data.data(), rest.data()};
        }
    }
    if (open.size() > 1) {
        return damagedAt(rest);
    }
    tree.version = static_cast<int>(tree.root["FBXHeaderExtension"]["FBXVersion"].value().whole);
    return tree;
}

} // namespace corbel::fbx
