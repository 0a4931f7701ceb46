// Shows one Markdown page of the manual at a time.
#pragma once

#include <QTextBrowser>

namespace corbel {

class ManualPages : public QTextBrowser {
public:
    ManualPages();

    /// `page` is from the manual's folder, and may end in the anchor of a heading, as "sky.md#the-air" does.
    void open(const QString& page);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void padTables();
    void wrapCode();
    void fitPictures();
    /// Qt gives Markdown's headings no anchors.
    void scrollToHeading(const QString& anchor);
};

} // namespace corbel
