problem_format_version: 2025-09
name: { en: Modern }
limits: { time_limit: 2.5, memory: 512 }
constants: { accept: 42 }
