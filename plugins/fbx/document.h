// What the records of an FBX file mean: elements with properties, and connections between them. Version 6100 connects
// elements by their names, and the later ones by numbers.
#pragma once

#include "records.h"

#include <glm/glm.hpp>

#include <map>
#include <memory>

namespace corbel::fbx {

inline constexpr int oldestVersion = 6100;
inline constexpr int newestVersion = 7700;

struct Element;

struct Connection {
    const Element* element;
    std::string_view property; ///< Of the owner, if it feeds one.
};

struct Element {
    const Record* record = nullptr;
    std::string_view type; ///< Such as Model or Deformer.
    std::string_view kind; ///< Such as LimbNode or Skin.
    QString name;
    const Record* defaults = nullptr; ///< The properties that the file gives all of its type.
    std::vector<Connection> parts;    ///< What is connected to it, in the file's order.
    std::vector<Connection> owners;

    /// The values of a property. Empty if it has none of that name.
    std::vector<Datum> property(std::string_view wanted) const;
    double number(std::string_view wanted, double otherwise) const;
    /// A single number stands for three.
    glm::dvec3 triple(std::string_view wanted, const glm::dvec3& otherwise) const;

    /// Those of that type, and of that kind unless it is empty.
    std::vector<const Element*> partsOf(std::string_view wantedType, std::string_view wantedKind = {}) const;
};

class Document {
public:
    /// The bytes must outlast it.
    static Result<std::unique_ptr<Document>> read(std::string_view bytes);

    const Record& root() const { return tree_.root; }
    int version() const { return tree_.version; }
    const std::vector<Element>& elements() const { return elements_; }
    const Element& settings() const { return settings_; }
    /// By its number, or by its class and name. Null if there is none.
    const Element* find(const Datum& id) const;
    double secondsOf(std::int64_t ticks) const { return static_cast<double>(ticks) / ticksPerSecond_; }

private:
    using Key = std::tuple<std::int64_t, std::string_view, std::string_view>;

    static Key keyOf(const Datum& id);
    void readElements();
    void readConnections();

    RecordTree tree_;
    std::vector<Element> elements_;
    std::map<Key, Element*> byId_;
    Element settings_;
    double ticksPerSecond_ = 46'186'158'000;
};

/// With the escapes of a text file undone.
QString textOf(std::string_view bytes);

} // namespace corbel::fbx
