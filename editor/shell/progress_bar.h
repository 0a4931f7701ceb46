// The part of the status bar that shows long work, and lets the user cancel it.
#pragma once

#include "document/file_jobs.h"

class QWidget;

namespace corbel {

/// It is hidden while there is no such work.
QWidget* progressBar(const FileJobs& jobs);

} // namespace corbel
