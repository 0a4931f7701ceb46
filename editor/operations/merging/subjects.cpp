#include "operations/merging/subjects.h"

#include <numeric>

namespace corbel {

namespace {

/// Cells that meet at a side or a corner are in one part.
std::vector<Region> connectedParts(const Region& region) {
    const std::vector<Region::Run>& runs = region.runs();
    std::vector<std::size_t> leaders(runs.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t run) {
        while (leaders[run] != run) {
            leaders[run] = leaders[leaders[run]];
            run = leaders[run];
        }
        return run;
    };

    std::size_t firstAbove = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Region::Run& run = runs[index];
        while (std::pair(runs[firstAbove].z, runs[firstAbove].endX) < std::pair(run.z - 1, run.x)) {
            ++firstAbove;
        }
        for (std::size_t above = firstAbove; runs[above].z < run.z && runs[above].x <= run.endX; ++above) {
            const std::size_t one = leaderOf(above);
            const std::size_t other = leaderOf(index);
            leaders[std::max(one, other)] = std::min(one, other);
        }
    }

    std::map<std::size_t, std::vector<Region::Run>> byLeader;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        byLeader[leaderOf(index)].push_back(runs[index]);
    }
    std::vector<Region> parts;
    parts.reserve(byLeader.size());
    for (auto& [leader, members] : byLeader) {
        parts.emplace_back(std::move(members));
    }
    return parts;
}

template <typename T>
QStringList propertiesThatDiffer(const T& a, const T& b) {
    QStringList names;
    for (const Property<T>& property : T::properties()) {
        if (property.get(a) != property.get(b)) {
            names.append(QString::fromStdString(property.field.name));
        }
    }
    return names;
}

/// Both lists are in order of the member `key`.
template <typename T>
void addItems(std::vector<Subject>& subjects, const std::vector<T>& inA, const std::vector<T>& inB, auto key,
              auto subjectOf) {
    const auto twinIn = [&](const std::vector<T>& items, const T& item) -> const T* {
        const auto found = std::ranges::lower_bound(items, item.*key, std::less(), key);
        return found != items.end() && (*found).*key == item.*key ? &*found : nullptr;
    };
    for (const T& item : inA) {
        const T* twin = twinIn(inB, item);
        if (twin && *twin == item) {
            continue;
        }
        Subject subject = subjectOf(item);
        if (twin) {
            subject.properties = propertiesThatDiffer(item, *twin);
        }
        if (!twin || !subject.properties.empty()) {
            subjects.push_back(std::move(subject));
        }
    }
    for (const T& item : inB) {
        if (!twinIn(inA, item)) {
            subjects.push_back(subjectOf(item));
        }
    }
}

} // namespace

std::vector<Subject> subjectsThatDiffer(const World& a, const World& b) {
    using Kind = Subject::Kind;
    std::vector<Subject> subjects;
    for (const QString& name : propertiesThatDiffer(a.settings(), b.settings())) {
        subjects.push_back({.kind = Kind::Setting, .name = name});
    }
    for (Region& cells : connectedParts(a.cellsThatDifferFrom(b))) {
        subjects.push_back({.kind = Kind::Cells, .cells = std::move(cells)});
    }
    Kinds::forEach([&]<typename T>() {
        const auto subjectOf = [](const T& object) { return Subject{.kind = Kind::Object, .object = object.id}; };
        addItems(subjects, a.all<T>(), b.all<T>(), &Object::id, subjectOf);
    });
    const auto subjectOf = [](const Material& material) {
        return Subject{.kind = Kind::Material, .name = material.name};
    };
    addItems(subjects, a.materials(), b.materials(), &Material::name, subjectOf);
    if (a.script() != b.script()) {
        subjects.push_back({.kind = Kind::Script});
    }
    return subjects;
}

} // namespace corbel
