// Counts what an import or an export has changed or left out, so that its report has one sentence for each kind.
#pragma once

#include <QStringList>
#include <algorithm>
#include <vector>

namespace corbel::quake {

class Tally {
public:
    /// The sentence's %1 becomes how often it was counted.
    void count(const QString& sentence) { ++entryOf(sentence).count; }

    /// The sentence's %1 becomes the list of its items, each once.
    void list(const QString& sentence, const QString& item) {
        constexpr int mostItems = 60;
        QStringList& items = entryOf(sentence).items;
        if (items.size() <= mostItems && !items.contains(item)) {
            items.append(items.size() < mostItems ? item : QStringLiteral("…"));
        }
    }

    QStringList sentences() const {
        QStringList all;
        for (const Entry& entry : entries_) {
            all.append(entry.sentence.arg(entry.count > 0 ? QString::number(entry.count) : entry.items.join(", ")));
        }
        return all;
    }

private:
    struct Entry {
        QString sentence;
        int count = 0;
        QStringList items;
    };

    Entry& entryOf(const QString& sentence) {
        const auto found = std::ranges::find(entries_, sentence, &Entry::sentence);
        return found != entries_.end() ? *found : entries_.emplace_back(Entry{sentence});
    }

    std::vector<Entry> entries_;
};

} // namespace corbel::quake
