
#include "render/gl_objects.h"

#include <numeric>

namespace corbel {

namespace {

/// OpenGL takes offsets into buffers as pointers.
const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

GlTexture::GlTexture(Gl& gl, Unit unit, GLenum target) : gl_(gl), unit_(unit), target_(target) {
    gl.glGenTextures(1, &id_);
}

void GlTexture::bind(Unit unit) const {
    gl_.glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    gl_.glBindTexture(target_, id_);
}

bool GlTexture::define(GLint inside, const glm::ivec3& size, GLenum format, GLenum type, const void* data) {
    bind();
    if (size == size_ && !data) {
        return false;
    }
    size_ = size;
    if (target_ == GL_TEXTURE_2D) {
        gl_.glTexImage2D(target_, 0, inside, size.x, size.y, 0, format, type, data);
    } else {
        gl_.glTexImage3D(target_, 0, inside, size.x, size.y, size.z, 0, format, type, data);
    }
    set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    set(GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    set(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return true;
}

void GlTexture::write(const glm::ivec2& corner, const glm::ivec2& size, GLenum format, GLenum type,
                      const void* data) const {
    bind();
    gl_.glTexSubImage2D(target_, 0, corner.x, corner.y, size.x, size.y, format, type, data);
}

void GlTexture::attach(GLenum attachment, int layer, int level) const {
    if (target_ == GL_TEXTURE_2D) {
        gl_.glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, target_, id_, level);
    } else {
        gl_.glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, id_, level, layer);
    }
}

void GlSamples::attach(GLenum attachment, GLenum inside, const glm::ivec2& size) {
    constexpr int samples = 4; // OpenGL 3.3 promises as many.
    if (size != size_) {
        size_ = size;
        gl_.glBindRenderbuffer(GL_RENDERBUFFER, id_);
        gl_.glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, inside, size.x, size.y);
    }
    gl_.glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, id_);
}

void GlTable::upload(std::vector<glm::vec4> entries) {
    const auto count = static_cast<int>(entries.size());
    constexpr int rowLength = 1024; // entry() in common.glsl agrees.
    const glm::ivec3 size(std::clamp(count, 1, rowLength), count / rowLength + 1, 1);
    entries.resize(static_cast<std::size_t>(size.x) * size.y);
    texture_.define(GL_RGBA32F, size, GL_RGBA, GL_FLOAT, entries.data());
}

GlMesh::GlMesh(Gl& gl, std::initializer_list<int> layout, int vectorsOfACopy)
    : gl_(gl), vectorsOfACopy_(vectorsOfACopy) {
    gl.glGenVertexArrays(1, &array_);
    gl.glGenBuffers(3, buffers_.data());
    gl.glBindVertexArray(array_);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
    const auto stride = static_cast<GLsizei>(std::reduce(layout.begin(), layout.end()) * sizeof(float));
    GLuint attribute = 0;
    std::size_t start = 0;
    for (const int floats : layout) {
        gl.glEnableVertexAttribArray(attribute);
        gl.glVertexAttribPointer(attribute++, floats, GL_FLOAT, GL_FALSE, stride, offset(start));
        start += floats * sizeof(float);
    }
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffers_[2]);
    const auto copyStride = static_cast<GLsizei>(vectorsOfACopy * sizeof(glm::vec4));
    for (int vector = 0; vector < vectorsOfACopy; ++vector, ++attribute) {
        gl.glEnableVertexAttribArray(attribute);
        gl.glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, copyStride, offset(vector * sizeof(glm::vec4)));
        gl.glVertexAttribDivisor(attribute, 1);
    }
}

GlMesh::~GlMesh() {
    gl_.glDeleteVertexArrays(1, &array_);
    gl_.glDeleteBuffers(3, buffers_.data());
}

void GlMesh::uploadBytes(std::span<const std::byte> vertices, std::span<const std::byte> indices) {
    indexed_ = !indices.empty();
    gl_.glBindVertexArray(array_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), GL_STATIC_DRAW);
    gl_.glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices), indices.data(), GL_STATIC_DRAW);
}

void GlMesh::uploadIndices(std::span<const std::uint32_t> indices) {
    gl_.glBindVertexArray(array_);
    gl_.glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(std::as_bytes(indices)), indices.data(), GL_STATIC_DRAW);
}

void GlMesh::draw(int first, int count) const {
    gl_.glBindVertexArray(array_);
    if (indexed_) {
        gl_.glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset(first * sizeof(std::uint32_t)));
    } else {
        gl_.glDrawArrays(GL_TRIANGLES, first, count);
    }
}

void GlMesh::drawCopies(int first, int count, std::span<const glm::vec4> vectors) const {
    gl_.glBindVertexArray(array_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffers_[2]);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(vectors)), vectors.data(), GL_STREAM_DRAW);
    gl_.glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset(first * sizeof(std::uint32_t)),
                                static_cast<GLsizei>(vectors.size()) / vectorsOfACopy_);
}

void GlProgram::assignUnits() const {
    use();
    int unit = 0;
    for (const char* name : {"image",   "light",     "directions",  "normalMap",  "heightMap",   "specularMap",
                             "glowMap", "detailMap", "table",       "lightTable", "shadowMaps",  "projectors",
                             "extra",   "behind",    "behindDepth", "water",      "hiddenCells", "extras",
                             "rooms",   "skyImage",  "clouds",      "bloom",      "shafts"}) {
        set(name, unit++);
    }
}

GLint GlProgram::location(const char* name) const {
    const auto [known, fresh] = locations_.try_emplace(name);
    if (fresh) {
        known->second = gl_.glGetUniformLocation(id_, name);
    }
    return known->second;
}

} // namespace corbel
