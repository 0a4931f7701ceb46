#include "shell/manual/manual_index.h"

#include "assets/resources.h"
#include "formats/files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace corbel {

namespace {

void readPage(const QString& page, std::vector<ManualSection>& sections) {
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(readBytes(resourcePath("docs/" + page), megabyte).value_or(QByteArray())));
    const QString title = document.firstBlock().text();
    sections.push_back({page, title, title});
    for (QTextBlock block = document.firstBlock().next(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            sections.push_back({page, title, block.text()});
        } else {
            sections.back().text += block.text() + ' ';
        }
    }
}

/// 0 unless it holds every word. A task goes before reference, and that before the lists of commands and changes.
int scoreOf(const ManualSection& section, const QStringList& words) {
    constexpr int inHeading = 10;
    constexpr int inTitle = 4;
    constexpr qsizetype mostInText = 4;
    int score = 0;
    for (const QString& word : words) {
        const qsizetype own = std::min(section.text.count(word, Qt::CaseInsensitive), mostInText) +
                              inHeading * section.heading.count(word, Qt::CaseInsensitive) +
                              inTitle * section.pageTitle.count(word, Qt::CaseInsensitive);
        if (own == 0) {
            return 0;
        }
        score += static_cast<int>(own);
    }
    if (section.page.startsWith("tasks/")) {
        return 8 * score;
    }
    return section.page.endsWith("commands.md") || section.page == "changelog.md" ? score : 4 * score;
}

} // namespace

QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

std::vector<ManualSection> readManual() {
    const QDir folder(resourcePath("docs"));
    QStringList pages;
    for (QDirIterator files(folder.path(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        pages.append(folder.relativeFilePath(files.next()));
    }
    pages.sort();
    std::vector<ManualSection> sections;
    for (const QString& page : pages) {
        readPage(page, sections);
    }
    return sections;
}

std::vector<ManualSection> searchManual(const std::vector<ManualSection>& sections, const QStringList& words) {
    std::vector<std::pair<int, ManualSection>> scored;
    for (const ManualSection& section : sections) {
        if (const int score = scoreOf(section, words); score > 0) {
            scored.emplace_back(score, section);
        }
    }
    std::ranges::stable_sort(scored, std::greater(), &std::pair<int, ManualSection>::first);
    std::vector<ManualSection> found;
    std::ranges::transform(scored, std::back_inserter(found), &std::pair<int, ManualSection>::second);
    return found;
}

} // namespace corbel
