#include "document.h"

#include "core/text.h"

namespace corbel::fbx {

namespace {

/// The class and the name. Text has `Class::name`, and a binary file the name first.
std::pair<std::string_view, std::string_view> splitName(std::string_view both) {
    using namespace std::string_view_literals;
    if (const std::size_t mark = both.find("\0\1"sv); mark != std::string_view::npos) {
        return {both.substr(mark + 2), both.substr(0, mark)};
    }
    if (const std::size_t mark = both.find("::"); mark != std::string_view::npos) {
        return {both.substr(0, mark), both.substr(mark + 2)};
    }
    return {{}, both};
}

const Record& propertiesOf(const Record& record) {
    return record["Properties70"] ? record["Properties70"] : record["Properties60"];
}

} // namespace

QString textOf(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), std::ssize(bytes)).replace("&quot;", "\"");
}

std::vector<Datum> Element::property(std::string_view wanted) const {
    for (const Record* list : {record, defaults}) {
        if (!list) {
            continue;
        }
        for (const Record& entry : propertiesOf(*list).children) {
            if (entry.value().text == wanted) {
                std::vector<Datum> values = entry.values();
                const std::ptrdiff_t labels = entry.name == "P" ? 4 : 3; // Its name, its type and its flags.
                values.erase(values.begin(), values.begin() + std::min(labels, std::ssize(values)));
                return values;
            }
        }
    }
    return {};
}

double Element::number(std::string_view wanted, double otherwise) const {
    const std::vector<Datum> values = property(wanted);
    return values.empty() ? otherwise : values[0].number;
}

glm::dvec3 Element::triple(std::string_view wanted, const glm::dvec3& otherwise) const {
    const std::vector<Datum> values = property(wanted);
    if (values.size() < 3) {
        return values.empty() ? otherwise : glm::dvec3(values[0].number);
    }
    return {values[0].number, values[1].number, values[2].number};
}

std::vector<const Element*> Element::partsOf(std::string_view wantedType, std::string_view wantedKind) const {
    std::vector<const Element*> found;
    for (const Connection& part : parts) {
        if (part.element->type == wantedType && (wantedKind.empty() || part.element->kind == wantedKind)) {
            found.push_back(part.element);
        }
    }
    return found;
}

Result<std::unique_ptr<Document>> Document::read(std::string_view bytes) {
    Result<RecordTree> tree = isBinaryFbx(bytes) ? parseBinary(bytes) : parseText(bytes);
    CORBEL_TRY(tree);
    if (tree->version == 0) {
        return fail(Text::tr("It is not an FBX file. Check that it is the right file."));
    }
    if (tree->version < oldestVersion) {
        return fail(Text::tr("It is FBX version %1, from before 2006. Export it again as version %2 to %3.")
                        .arg(tree->version)
                        .arg(oldestVersion)
                        .arg(newestVersion));
    }
    auto document = std::make_unique<Document>();
    document->tree_ = std::move(*tree);

    constexpr int oldClock = 127;
    const Record& clock = document->root()["FBXHeaderExtension"]["OtherFlags"]["TCDefinition"];
    if (clock && clock.value().whole != oldClock) {
        document->ticksPerSecond_ = 141'120'000;
    }
    const Record& settings = document->root()["GlobalSettings"];
    document->settings_.record = settings ? &settings : &document->root()["Objects"]["GlobalSettings"];
    document->readElements();
    document->readConnections();
    return document;
}

Document::Key Document::keyOf(const Datum& id) {
    const auto [className, name] = splitName(id.text);
    return {id.whole, className, name};
}

const Element* Document::find(const Datum& id) const {
    const auto found = byId_.find(keyOf(id));
    return found == byId_.end() ? nullptr : found->second;
}

void Document::readElements() {
    std::map<std::string_view, const Record*> defaults;
    for (const Record& definition : root()["Definitions"].children) {
        defaults[definition.value().text] = &definition["PropertyTemplate"];
    }
    const std::vector<Record>& records = root()["Objects"].children;
    elements_.reserve(records.size()); // So that they stay where they are.
    for (const Record& record : records) {
        const int first = record.value().isText ? 0 : 1;
        Element& element = elements_.emplace_back(Element{.record = &record,
                                                          .type = record.name,
                                                          .kind = record.value(first + 1).text,
                                                          .name = textOf(splitName(record.value(first).text).second),
                                                          .defaults = defaults[record.name]});
        byId_.try_emplace(keyOf(record.value()), &element);
    }
}

void Document::readConnections() {
    for (const Record& connection : root()["Connections"].children) {
        const std::string_view sort = connection.value().text; // O is an element, and P one of its properties.
        const auto part = byId_.find(keyOf(connection.value(1)));
        const auto owner = byId_.find(keyOf(connection.value(2)));
        if ((sort == "OO" || sort == "OP") && part != byId_.end() && owner != byId_.end()) {
            const std::string_view property = connection.value(3).text;
            owner->second->parts.push_back({part->second, property});
            part->second->owners.push_back({owner->second, property});
        }
    }
}

} // namespace corbel::fbx
