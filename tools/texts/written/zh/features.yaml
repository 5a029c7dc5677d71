# Names of features, and sentences that tell what an app does with the data without asking.
photos:
- 拍照搜题
- 拍照翻译
- 拍图识物
- 拍作业
- 图片转文字
- 照片修复
- 拍一拍识图
profile+activity:
- 登录后可查看浏览记录
- 登录即可同步观看历史
- 登录保存搜索记录
photos+files:
- 照片和文件
none:
- 领现金
- 做任务赚金币
- 福利
- 领红包
- 签到赚钱
