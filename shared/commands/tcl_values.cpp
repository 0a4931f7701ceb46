#include "commands/tcl_values.h"

#include "commands/tcl_api.h"
#include "core/text.h"

#include <mutex>

namespace corbel {

TclObject::TclObject(Tcl_Obj* object) : object_(object) {
    Tcl_IncrRefCount(object_);
}

TclObject::~TclObject() {
    Tcl_DecrRefCount(object_);
}

void startTcl() {
    static std::once_flag once;
    std::call_once(once, [] { Tcl_FindExecutable(nullptr); });
}

Tcl_Obj* toTcl(const Value& value) {
    if (value.is<bool>()) {
        return Tcl_NewIntObj(static_cast<int>(value.flag()));
    }
    if (value.isWhole()) {
        return Tcl_NewWideIntObj(value.id());
    }
    if (value.is<double>()) {
        return Tcl_NewDoubleObj(value.number());
    }
    if (value.is<QString>()) {
#if TCL_MAJOR_VERSION < 9
        return Tcl_NewUnicodeObj(value.text().utf16(), static_cast<int>(value.text().size()));
#else
        const QList<uint> characters = value.text().toUcs4();
        return Tcl_NewUnicodeObj(reinterpret_cast<const Tcl_UniChar*>(characters.data()), characters.size());
#endif
    }
    Tcl_Obj* list = Tcl_NewObj();
    const auto append = [&](const Value& item) { Tcl_ListObjAppendElement(nullptr, list, toTcl(item)); };
    if (value.is<Vec3>()) {
        std::ranges::for_each(List{value.triple().x, value.triple().y, value.triple().z}, append);
    } else if (value.is<Region>()) {
        for (const CellRect& rect : value.area().rects()) {
            append(List{rect.x, rect.z, rect.width, rect.depth});
        }
    } else if (value.is<List>()) {
        std::ranges::for_each(value.list(), append);
    }
    return list;
}

QString textOf(Tcl_Obj* object) {
    TclSize length = 0;
    const Tcl_UniChar* characters = Tcl_GetUnicodeFromObj(object, &length);
#if TCL_MAJOR_VERSION < 9
    return QStringView(characters, length).toString();
#else
    return QString::fromUcs4(reinterpret_cast<const char32_t*>(characters), length);
#endif
}

namespace {

tl::unexpected<Error> notA(const QString& sentence, const Field& field, Tcl_Obj* word) {
    return fail(sentence.arg(QString::fromStdString(field.name), textOf(word).left(60)));
}

/// Tcl reads digits without end, at a cost that grows with the square of their number.
bool mayBeNumber(const Tcl_Obj* word) {
    constexpr TclSize longestNumber = 400;
    return !word->bytes || word->length <= longestNumber;
}

Result<TclWords> itemsOf(const Field& field, Tcl_Obj* word) {
    TclSize count = 0;
    Tcl_Obj** items = nullptr;
    if (Tcl_ListObjGetElements(nullptr, word, &count, &items) != TCL_OK) {
        return notA(Text::tr("“%1” must be a list, not “%2”."), field, word);
    }
    return TclWords(items, count);
}

Result<Value> integerOf(const Field& field, Tcl_Obj* word) {
    Tcl_WideInt integer = 0;
    const bool isRead = mayBeNumber(word) && Tcl_GetWideIntFromObj(nullptr, word, &integer) == TCL_OK;
    const bool isId = field.type == FieldType::Id || field.type == FieldType::Ids;
    const bool fits = isId ? integer > -idLimit && integer < idLimit : std::in_range<int>(integer);
    if (!isRead || !fits) {
        return notA(Text::tr("“%1” takes whole numbers, not “%2”."), field, word);
    }
    return ObjectId{integer};
}

Result<Value> numberOf(const Field& field, Tcl_Obj* word) {
    double number = 0;
    if (!mayBeNumber(word) || Tcl_GetDoubleFromObj(nullptr, word, &number) != TCL_OK || !std::isfinite(number)) {
        return notA(Text::tr("“%1” takes finite numbers, not “%2”."), field, word);
    }
    return number;
}

Result<Value> wordText(const Field& /*field*/, Tcl_Obj* word) {
    return textOf(word);
}

Result<Value> eachOf(const Field& field, TclWords words, Result<Value> (*read)(const Field&, Tcl_Obj*)) {
    List items;
    items.reserve(words.size());
    for (Tcl_Obj* word : words) {
        Result<Value> item = read(field, word);
        CORBEL_TRY(item);
        items.push_back(std::move(*item));
    }
    return items;
}

Result<Value> tripleOf(const Field& field, TclWords words) {
    if (words.size() != 3) {
        return fail(Text::tr("“%1” takes three numbers.").arg(QString::fromStdString(field.name)));
    }
    return eachOf(field, words, numberOf).map([](const Value& parts) {
        return Value(Vec3(parts.list()[0].number(), parts.list()[1].number(), parts.list()[2].number()));
    });
}

Result<CellRect> rectOf(const Field& field, TclWords words) {
    if (words.size() != 4) {
        return fail(Text::tr("A rectangle is four whole numbers: X Z W D."));
    }
    const Result<Value> parts = eachOf(field, words, integerOf);
    CORBEL_TRY(parts);
    const List& part = parts->list();
    const CellRect rect{part[0].integer(), part[1].integer(), part[2].integer(), part[3].integer()};
    if (rect.empty()) {
        return fail(Text::tr("A rectangle is at least one cell wide and deep."));
    }
    if (std::min(rect.x, rect.z) < 0 || rect.width > gridLimit - rect.x || rect.depth > gridLimit - rect.z) {
        return fail(Text::tr("The rectangle %1 %2 %3 %4 leaves the grid. Move it, or resize the grid.")
                        .arg(rect.x)
                        .arg(rect.z)
                        .arg(rect.width)
                        .arg(rect.depth));
    }
    return rect;
}

bool isOneWord(const Field& field, Tcl_Obj* word) {
    double number = 0;
    return (mayBeNumber(word) && Tcl_GetDoubleFromObj(nullptr, word, &number) == TCL_OK) ||
           (!std::string_view(Tcl_GetString(word)).starts_with('{') &&
            itemsOf(field, word).value_or(TclWords()).size() == 1);
}

/// One rectangle, or a list of them.
Result<Value> areaOf(const Field& field, TclWords words) {
    if (!words.empty() && isOneWord(field, words[0])) {
        return rectOf(field, words).map([](const CellRect& rect) { return Value(rect); });
    }
    std::vector<CellRect> rects;
    for (Tcl_Obj* word : words) {
        const Result<CellRect> rect =
            itemsOf(field, word).and_then([&](TclWords parts) { return rectOf(field, parts); });
        CORBEL_TRY(rect);
        rects.push_back(*rect);
    }
    return Region(rects);
}

/// Takes a positional parameter off the front of `words`. A point or a rectangle may be spread over several.
Result<Value> takePositional(const Field& field, TclWords& words) {
    const auto take = [&](std::size_t count) {
        const TclWords taken = words.first(std::min(count, words.size()));
        words = words.subspan(taken.size());
        return taken;
    };
    if (field.type == FieldType::Point && isOneWord(field, words[0])) {
        return tripleOf(field, take(3));
    }
    if (field.type == FieldType::Area && isOneWord(field, words[0])) {
        return areaOf(field, take(4));
    }
    return fromTcl(field, take(1)[0]);
}

const Field* optionNamed(const Command& command, Tcl_Obj* word) {
    const std::string_view text = Tcl_GetString(word);
    const auto found = std::ranges::find_if(command.parameters, [&](const Field& field) {
        return field.named && text.starts_with('-') && text.substr(1) == field.name;
    });
    return found == command.parameters.end() ? nullptr : &*found;
}

} // namespace

Result<Value> fromTcl(const Field& field, Tcl_Obj* word) {
    const auto listOfEach = [&](auto read) {
        return itemsOf(field, word).and_then([&](TclWords items) { return eachOf(field, items, read); });
    };
    int flag = 0;
    switch (field.type) {
    case FieldType::Flag:
        if (!mayBeNumber(word) || Tcl_GetBooleanFromObj(nullptr, word, &flag) != TCL_OK) {
            return notA(Text::tr("“%1” must be 0 or 1, not “%2”."), field, word);
        }
        return flag != 0;
    case FieldType::Integer:
    case FieldType::Id:
        return integerOf(field, word);
    case FieldType::Number:
        return numberOf(field, word);
    case FieldType::Colour:
    case FieldType::Point:
        return itemsOf(field, word).and_then([&](TclWords items) { return tripleOf(field, items); });
    case FieldType::Area:
        return itemsOf(field, word).and_then([&](TclWords items) { return areaOf(field, items); });
    case FieldType::Ids:
        return listOfEach(integerOf);
    case FieldType::Numbers:
        return listOfEach(numberOf);
    case FieldType::Pairs:
    case FieldType::Texts:
        return listOfEach(wordText);
    default:
        return textOf(word);
    }
}

Result<Arguments> parseArguments(const Command& command, TclWords words) {
    Arguments arguments;
    const auto isPositional = [](const Field& field) { return !field.named; };
    auto next = std::ranges::find_if(command.parameters, isPositional);
    while (!words.empty()) {
        // Options may stand anywhere after the first value, as long as enough words are left for what is required.
        const auto required = std::count_if(next, command.parameters.end(),
                                            [](const Field& field) { return field.required && !field.named; });
        const bool mayBeOption = required == 0 || (!arguments.entries().empty() && std::ssize(words) >= required + 2);
        const Field* option = mayBeOption ? optionNamed(command, words[0]) : nullptr;
        if (option && words.size() < 2) {
            return fail(Text::tr("“%1” needs a value.").arg(textOf(words[0])));
        }
        if (!option && next == command.parameters.end()) {
            return fail(Text::tr("“%1” is not expected here.").arg(textOf(words[0]).left(60)));
        }
        Result<Value> value = option ? fromTcl(*option, words[1]) : takePositional(*next, words);
        CORBEL_TRY(value);
        arguments.set(option ? option->name : next->name, std::move(*value));
        if (option) {
            words = words.subspan(2);
        } else {
            next = std::find_if(next + 1, command.parameters.end(), isPositional);
        }
    }
    return arguments;
}

} // namespace corbel
